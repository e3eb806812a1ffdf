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

export default defineConfig({
  test: {
    projects: [
      project('node', 'web', { execArgv: ['--expose-gc'] }),
      project('browser', 'browser', inBrowser('chromium', playwright({ launchOptions }))),
      project('firefox', 'browser', inBrowser('firefox', firefoxProvider())),
      project('package', 'package', { fileParallelism: false, globalSetup: 'tests/package/support/pack.js' }),
    ],
  },
});
