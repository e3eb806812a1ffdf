import { join } from 'node:path';
import { buildPackage } from '../build/package.mjs';
import { root, runPackage, say } from '../setup/process.mjs';

export const SITE = join(root, 'build/site');

/** The parts of a page that only repeat what others say, and so are not searched. */
const REPEATS = '.tsd-breadcrumb, .tsd-index-group, .tsd-member-summaries, .tsd-hierarchy, .tsd-sources';

/**
 * Replaces what is in the folder by the demo, the manual and the API reference. The package must be built.
 * @param {string} folder An absolute path.
 */
export async function writeSite(folder) {
  runPackage('vite', ['build', 'demo', '--outDir', folder, '--emptyOutDir', '--logLevel', 'warn']);
  // Imported late, because it needs the packages.
  const { writeDocs } = await import('./docs.mjs');
  await writeDocs(folder);
  runPackage('pagefind', [
    ...['--site', folder, '--glob', '{manual,api}/*.html', '--root-selector', '.col-content', '--quiet'],
    ...['--exclude-selectors', REPEATS],
  ]);
}

/** Sets up whatever is missing, and builds the package and then the site. */
export async function buildSite() {
  await buildPackage();
  await writeSite(SITE);
  say(`the site is in ${SITE}`);
}
