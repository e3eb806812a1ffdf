import { availableParallelism } from 'node:os';
import { playwright } from '@vitest/browser-playwright';
import { defineConfig } from 'vitest/config';
import { BROWSER_ARGUMENTS } from './scripts/setup/browser.mjs';
import { firefoxProvider } from './tests/support/firefox-provider.mjs';

const project = (name, folder, settings) => ({
  test: { name, include: [`tests/${folder}/**/*.test.js`], testTimeout: 60_000, hookTimeout: 120_000, ...settings },
});

const inBrowser = (browser, provider) => ({
  globalSetup: 'tests/browser/support/other-origin.js',
  browser: {
    enabled: true,
    headless: true,
    screenshotFailures: false,
    // An address, since Firefox is kept from looking up names.
    api: { host: '127.0.0.1' },
    provider,
    instances: [{ browser }],
  },
});

const launchOptions = { executablePath: process.env.CHROMIUM, args: BROWSER_ARGUMENTS };

const GIT_INSTALL = 'tests/package/git.test.js';
const SITE = 'tests/package/site.test.js';
/** Headless Firefox has no WebGL on a machine without a GPU driver. */
const NEEDS_WEBGL = 'tests/browser/engines/**';

export default defineConfig({
  test: {
    // Vitest leaves one core free, which on two cores would run one file at a time.
    maxWorkers: Math.max(2, availableParallelism() - 1),
    // scripts/test.mjs gives the tests with these tags to the slow steps.
    tags: [
      { name: 'soak', description: 'A long run in tests/web: leaks, filling memory, limits or hostile input' },
      { name: 'firefox', description: 'A test in tests/package that needs Firefox' },
    ],
    projects: [
      project('node', 'web', { execArgv: ['--expose-gc'] }),
      project('browser', 'browser', inBrowser('chromium', playwright({ launchOptions }))),
      project('firefox', 'browser', { ...inBrowser('firefox', firefoxProvider()), exclude: [NEEDS_WEBGL] }),
      project('package', 'package', { exclude: [GIT_INSTALL, SITE], globalSetup: 'tests/package/support/pack.js' }),
      project('site', 'package', { include: [SITE] }),
      project('git', 'package', { include: [GIT_INSTALL] }),
    ],
  },
});
