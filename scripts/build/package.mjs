import { installPackages } from '../setup/packages.mjs';
import { buildWasm } from './cmake.mjs';
import { embed } from './embed.mjs';

/** Sets up whatever is missing, and builds dist/. */
export async function buildPackage() {
  installPackages();
  const folder = buildWasm();
  for (const name of ['core', 'space']) embed(folder, name);
  // Imported late, because it needs the packages.
  const { bundlePackage } = await import('./bundle.mjs');
  await bundlePackage();
}
