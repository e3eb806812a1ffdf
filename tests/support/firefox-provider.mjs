import { defineBrowserProvider } from '@vitest/browser';
import { launchFirefox } from './firefox.mjs';

/** Vitest has no provider for Puppeteer. This one only opens the page, so tests cannot use commands such as clicks. */
export const firefoxProvider = () =>
  defineBrowserProvider({
    name: 'firefox',
    supportedBrowser: ['firefox'],
    providerFactory() {
      let firefox;
      return {
        name: 'firefox',
        supportsParallelism: false,
        getCommandsContext: () => ({}),
        async openPage(_, url) {
          firefox ??= await launchFirefox();
          await (await firefox.newPage()).goto(url);
        },
        close: () => firefox?.close(),
      };
    },
  });
