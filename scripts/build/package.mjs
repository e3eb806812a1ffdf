import { installPackages } from '../setup/packages.mjs';
import { buildWasm } from './cmake.mjs';
import { generateSources } from './generate.mjs';

/** Sets up whatever is missing, and builds dist/. */
export async function buildPackage() {
  installPackages();
  generateSources(buildWasm());
  // Imported late, because it needs the packages.
  const { writeDist } = await import('./dist.mjs');
  await writeDist();
}
