import { playwright } from '@vitest/browser-playwright';
import { defineConfig } from 'vitest/config';
import { BROWSER_ARGUMENTS } from './scripts/setup/browser.mjs';

const project = (name, folder, settings) => ({
  test: { name, include: [`tests/${folder}/**/*.test.js`], testTimeout: 60_000, hookTimeout: 120_000, ...settings },
});

export default defineConfig({
  test: {
    projects: [
      project('node', 'web', { execArgv: ['--expose-gc'] }),
      project('browser', 'browser', {
        globalSetup: 'tests/browser/support/other-origin.js',
        browser: {
          enabled: true,
          headless: true,
          screenshotFailures: false,
          provider: playwright({ launchOptions: { executablePath: process.env.CHROMIUM, args: BROWSER_ARGUMENTS } }),
          instances: [{ browser: 'chromium' }],
        },
      }),
      project('package', 'package', { fileParallelism: false }),
    ],
  },
});
