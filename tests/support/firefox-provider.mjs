import { defineBrowserProvider } from '@vitest/browser';
import { openInFirefox } from './firefox.mjs';

/** Lets Vitest run tests in Firefox. They cannot use its commands, such as clicks, which need a driver. */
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
        openPage: async (_, url) => void (firefox = openInFirefox(url)),
        close: () => firefox?.close(),
      };
    },
  });
