import { join } from 'node:path';
import { buildPackage } from '../build/package.mjs';
import { root, runPackage, say } from '../setup/process.mjs';

export const SITE = join(root, 'build/site');

/**
 * Replaces what is in the folder by the demo, the manual and the API reference. The package must be built.
 * @param {string} folder An absolute path.
 */
export async function writeSite(folder) {
  runPackage('vite', ['build', 'demo', '--outDir', folder, '--emptyOutDir', '--logLevel', 'warn']);
  // Imported late, because it needs the packages.
  const { writeDocs } = await import('./docs.mjs');
  await writeDocs(folder);
}

/** Sets up whatever is missing, and builds the package and then the site. */
export async function buildSite() {
  await buildPackage();
  await writeSite(SITE);
  say(`the site is in ${SITE}`);
}
