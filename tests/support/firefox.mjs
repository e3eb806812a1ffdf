// Puppeteer drives a stock Firefox. Playwright needs its own build, or a newer one than Debian's ESR.
import { launch } from 'puppeteer-core';
import { firefoxPath } from '../../scripts/setup/browser.mjs';

/** These keep Firefox from calling home, and from showing pages of its own. Test servers need no name looked up. */
const PREFERENCES = {
  'network.dns.disabled': true,
  'network.trr.mode': 5,
  'network.proxy.type': 0,
  'network.captive-portal-service.enabled': false,
  'network.connectivity-service.enabled': false,
  'app.normandy.enabled': false,
  'app.update.auto': false,
  'browser.aboutwelcome.enabled': false,
  'browser.newtabpage.enabled': false,
  'browser.preonboarding.enabled': false,
  'browser.region.update.enabled': false,
  'browser.safebrowsing.malware.enabled': false,
  'browser.safebrowsing.phishing.enabled': false,
  'browser.shell.checkDefaultBrowser': false,
  'browser.startup.homepage_override.mstone': 'ignore',
  'datareporting.healthreport.uploadEnabled': false,
  'datareporting.policy.dataSubmissionEnabled': false,
  'dom.push.connection.enabled': false,
  'extensions.update.enabled': false,
  'media.gmp-manager.updateEnabled': false,
};

export const launchFirefox = () =>
  launch({ browser: 'firefox', executablePath: firefoxPath(), extraPrefsFirefox: PREFERENCES });
