// Small apps that each use one feature, and how to weigh them with each bundler.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { gzipSync } from 'node:zlib';
import * as esbuild from 'esbuild';
import * as vite from 'vite';
import webpack from 'webpack';

const PLOT = '@observablehq/plot';
const BLOCK = 'const block = new Mask(2, 2); block.invert();';

/** A budget is in kB, minified and gzipped. Each job returns true if the app works. */
export const APPS = [
  { names: 'circle', budget: 2, job: 'return circle(0, 0, 2).radius === 2;' },
  { entry: 'hitmask/swarm', names: 'beeswarm', budget: 32, job: 'return Math.abs(beeswarm([0, 0]).y[1]) === 6;' },
  { entry: 'hitmask/plot', names: 'dodgeY', budget: 38, job: "return 'initializer' in dodgeY({ x: 'mass' });" },
  {
    names: 'overlaps',
    budget: 62,
    job: "return overlaps({ kind: 'polygon', rings: [[[0, 0], [4, 0], [0, 4]]] }, { kind: 'point', x: 1, y: 1 });",
  },
  {
    names: 'beeswarm, rect',
    budget: 70,
    job: 'return Math.abs(beeswarm([0, 0], { shape: rect(0, 0, 8, 2) }).y[1]) === 2;',
  },
  {
    names: 'Mask, pixelCollision, compositeCollision',
    budget: 90,
    job: `${BLOCK} return pixelCollision(block, block) && compositeCollision(block, block).count === 4;`,
  },
  {
    names: 'Mask, World',
    budget: 165,
    job: `${BLOCK} const world = new World(); world.add(block); world.add(block); return world.detect().length === 1;`,
  },
  {
    entry: 'hitmask/3d',
    names: 'overlaps, sphere',
    budget: 75,
    job: 'return overlaps(sphere([0, 0, 0], 1), sphere([0, 1, 0], 1));',
  },
].map((app) => ({ entry: 'hitmask', ...app }));

/** The source of a module that passes the answer of the app's job to the function of that name. */
export const sourceOf = ({ entry, names, job }, report) =>
  `import { ${names} } from '${entry}';\n${report}((() => { ${job} })());\n`;

/** Each writes bundle.js beside the input: a minified ES module, without Plot itself. */
export const BUNDLERS = {
  esbuild: (input, folder) =>
    esbuild.build({
      entryPoints: [input],
      outfile: join(folder, 'bundle.js'),
      bundle: true,
      minify: true,
      format: 'esm',
      external: [PLOT],
    }),
  Vite: (input, folder) =>
    vite.build({
      root: folder,
      logLevel: 'error',
      build: {
        outDir: folder,
        emptyOutDir: false,
        rollupOptions: { input, external: [PLOT], output: { entryFileNames: 'bundle.js' } },
      },
    }),
  async webpack(input, folder) {
    const stats = await promisify(webpack)({
      mode: 'production',
      entry: input,
      output: { path: folder, filename: 'bundle.js', module: true },
      experiments: { outputModule: true },
      externals: [PLOT],
    });
    if (stats.hasErrors()) throw new Error(stats.toString('errors-only'));
  },
};

/** Bundles the app in a new folder, from which the package must resolve. The bundle prints the job's answer. */
export async function weigh(app, bundler, folder) {
  const [input, bundle] = ['app.js', 'bundle.js'].map((name) => join(folder, name));
  mkdirSync(folder, { recursive: true });
  writeFileSync(input, sourceOf(app, 'console.log'));
  await BUNDLERS[bundler](input, folder);
  return { bundle, kilobytes: gzipSync(readFileSync(bundle), { level: 9 }).length / 1000 };
}
