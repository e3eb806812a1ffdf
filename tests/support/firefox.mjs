// Playwright drives only its own build of Firefox. So this one is just started at a page, which has to report back.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readlinkSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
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

/** The program may be a script that passes on no signal, as conda-forge's is. The profile's lock names the browser. */
function quit(program, profile) {
  try {
    process.kill(Number(readlinkSync(join(profile, 'lock')).match(/\+(\d+)$/)[1]));
  } catch {
    program.kill();
  }
}

/** Opens the page in a headless Firefox with a fresh profile. `ended` gives what Firefox printed, once it has quit. */
export function openInFirefox(url) {
  const program = firefoxPath();
  const profile = mkdtempSync(join(tmpdir(), 'hitmask-firefox-'));
  const lines = Object.entries(PREFERENCES).map(([name, value]) => `user_pref("${name}", ${JSON.stringify(value)});`);
  writeFileSync(join(profile, 'user.js'), lines.join('\n'));
  const firefox = spawn(program, ['--headless', '--no-remote', '--profile', profile, url], {
    stdio: ['ignore', 'ignore', 'pipe'],
    env: { ...process.env, MOZ_CRASHREPORTER_DISABLE: '1' },
  });
  let printed = '';
  firefox.stderr.on('data', (text) => (printed += text));
  const ended = once(firefox, 'close')
    .then(() => printed, String)
    .finally(() => rmSync(profile, { recursive: true, force: true, maxRetries: 5 }));
  return {
    ended,
    async close() {
      quit(firefox, profile);
      await ended;
    },
  };
}
