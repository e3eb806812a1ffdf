import { existsSync } from 'node:fs';
import { SetupError, findProgram, isExecutable, outputOf, run, runPackage, say } from './process.mjs';

const MAC_BROWSERS = ['Chromium', 'Google Chrome'].map((name) => `/Applications/${name}.app/Contents/MacOS/${name}`);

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

/** The path of a Chromium or Chrome, which is installed first if there is none. */
export async function browserPath() {
  if (process.env.CHROMIUM) return process.env.CHROMIUM;
  const { chromium } = await import('playwright');
  const find = () =>
    findProgram('chromium', 'google-chrome', 'google-chrome-stable', 'chromium-browser') ??
    [...MAC_BROWSERS, chromium.executablePath()].find(isExecutable);
  // Ubuntu's package is only a pointer to a snap.
  const installers = [
    () => existsSync('/etc/debian_version') && !findProgram('snap') && installWithApt('chromium'),
    () => runPackage('playwright', ['install', '--no-shell', 'chromium']),
  ];
  for (const install of installers) {
    if (find()) break;
    try {
      install();
    } catch (error) {
      say(error.message);
    }
  }
  const found = find();
  if (!found) throw new SetupError('no browser was found. Install Chromium or Chrome, or set CHROMIUM to its path.');
  return found;
}

/** The benchmark's sprites are emoji in this font. */
export function installEmojiFont() {
  if (outputOf('fc-list', [])?.includes('Noto Color Emoji') || installWithApt('fonts-noto-color-emoji')) return;
  say('Noto Color Emoji is not installed, so the sprites and the figures will differ from the published ones');
}
