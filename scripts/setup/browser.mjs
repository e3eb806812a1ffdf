import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { condaPrefix } from './conda.mjs';
import { SetupError, findProgram, isExecutable, outputOf, run, runPackage, say } from './process.mjs';

const MAC_BROWSERS = ['Chromium', 'Google Chrome'].map((name) => `/Applications/${name}.app/Contents/MacOS/${name}`);
const MAC_FIREFOX = '/Applications/Firefox.app/Contents/MacOS/firefox';

/** Keeps Chromium from calling home. */
export const BROWSER_ARGUMENTS = [
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--no-first-run',
];

/** Installs a Debian package if this process may, without a password. */
function installWithApt(name) {
  if (process.getuid?.() !== 0 || !findProgram('apt-get')) return false;
  say(`installing ${name} with apt-get`);
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  run('apt-get', ['update', '-qq'], { env });
  run('apt-get', ['install', '-y', '-qq', name], { env });
  return true;
}

/** Ubuntu's browser packages are only pointers to snaps. */
const installOnDebian = (name) => existsSync('/etc/debian_version') && !findProgram('snap') && installWithApt(name);

/** What find() gives, after as many of the installers as that takes. */
function findOrInstall(name, variable, find, installers) {
  if (process.env[variable]) return process.env[variable];
  for (const install of installers) {
    if (find()) break;
    try {
      install();
    } catch (error) {
      say(error.message);
    }
  }
  const found = find();
  if (!found) throw new SetupError(`${name} was not found. Install it, or set ${variable} to its path.`);
  return found;
}

/** The path of a Chromium or Chrome, which is installed first if there is none. */
export async function browserPath() {
  const { chromium } = await import('playwright');
  const find = () =>
    findProgram('chromium', 'google-chrome', 'google-chrome-stable', 'chromium-browser') ??
    [...MAC_BROWSERS, chromium.executablePath()].find(isExecutable);
  return findOrInstall('Chromium or Chrome', 'CHROMIUM', find, [
    () => installOnDebian('chromium'),
    () => runPackage('playwright', ['install', '--no-shell', 'chromium']),
  ]);
}

/** Chromium's headless shell, which opens pages at about half the cost. Without Debian's package, the full browser. */
export async function testBrowserPath() {
  const name = 'chromium-headless-shell';
  if (process.env.CHROMIUM) return process.env.CHROMIUM;
  try {
    if (!findProgram(name)) installOnDebian(name);
  } catch (error) {
    say(error.message);
  }
  return findProgram(name) ?? browserPath();
}

/** The path of a Firefox, which is installed first if there is none. */
export function firefoxPath() {
  let prefix;
  const find = () =>
    findProgram('firefox', 'firefox-esr') ?? [MAC_FIREFOX, prefix && join(prefix, 'bin', 'firefox')].find(isExecutable);
  return findOrInstall('Firefox', 'FIREFOX', find, [
    () => installOnDebian('firefox-esr'),
    () => (prefix = condaPrefix('firefox', ['firefox'])),
  ]);
}

/** The benchmark's sprites are emoji in this font. */
export function installEmojiFont() {
  if (outputOf('fc-list', [])?.includes('Noto Color Emoji') || installWithApt('fonts-noto-color-emoji')) return;
  say('Noto Color Emoji is not installed, so the sprites and the figures will differ from the published ones');
}
