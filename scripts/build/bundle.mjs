import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { build } from 'esbuild';
import { SetupError, root, runPackage, say } from '../setup/process.mjs';

const BUDGET_KB = 120;
const dist = join(root, 'dist');

/** The name of each entry's files, and of its source. */
const ENTRIES = { hitmask: 'index', d3: 'd3', plot: 'plot' };
/** For bundlers and pages; for `require` in Node; for `import` in Node. */
const FORMATS = { js: 'esm', cjs: 'cjs', mjs: 'esm' };

/** Returns the names that it exports, if it is an ES module. */
async function bundle(source, options) {
  const { metafile } = await build({
    entryPoints: [join(root, `web/${source}.ts`)],
    bundle: true,
    target: 'es2022',
    format: 'esm',
    packages: 'external',
    metafile: true,
    ...options,
  });
  return Object.values(metafile.outputs)[0].exports;
}

function reExport(names, extension, file = 'shared') {
  if (extension === 'js') return `export { ${names.join(', ')} } from './${file}.js';\n`;
  if (extension === 'cjs')
    return `const shared = require('./${file}.cjs');\n\n${names.map((name) => `exports.${name} = shared.${name};\n`).join('')}`;
  // An import would have Node scan the whole file for its exports, which takes longer than loading it.
  const required = `import { createRequire } from 'node:module';\n\nconst shared = createRequire(import.meta.url)('./${file}.cjs');`;
  return `${required}\nexport const { ${names.join(', ')} } = shared;\n`;
}

const useShared = (extension) => ({
  name: 'use-shared',
  setup: (bundler) =>
    bundler.onResolve({ filter: /\/shared\.js$/ }, () => ({ path: `./shared.${extension}`, external: true })),
});

const usePlainModule = {
  name: 'use-plain-module',
  setup: (bundler) =>
    bundler.onResolve({ filter: /-embedded\.js$/ }, ({ resolveDir, path }) => ({
      path: join(resolveDir, path.replace('-embedded', '-plain')),
    })),
};

async function reportSize(entry) {
  const { outputFiles } = await build({
    entryPoints: [join(dist, `${entry}.js`)],
    bundle: true,
    minify: true,
    write: false,
  });
  const kilobytes = gzipSync(outputFiles[0].contents, { level: 9 }).length / 1000;
  const report = `the entry ${entry} is ${kilobytes.toFixed(1)} kB minified and gzipped, of ${BUDGET_KB} allowed`;
  if (kilobytes > BUDGET_KB) throw new SetupError(report);
  say(report);
}

/** Bundlers get it as an ES module however it is asked for, and Node as CommonJS: always one instance. */
async function bundleInstance(source, file) {
  const names = await bundle(source, { outfile: join(dist, `${file}.js`) });
  // Node parses it sooner when it is short. Names stay, for stack traces.
  const forNode = { format: 'cjs', minifyWhitespace: true, minifySyntax: true, plugins: [usePlainModule] };
  await bundle(source, { outfile: join(dist, `${file}.cjs`), ...forNode });
  writeFileSync(join(dist, `${file}.mjs`), reExport(names, 'mjs', file));
  return names;
}

/** The declarations are CommonJS, which both `import` and `require` can reach, so that each class is one type. */
function writeTypes() {
  runPackage('tsc', ['-p', 'web']);
  writeFileSync(join(dist, 'types/package.json'), '{ "type": "commonjs" }\n');
  for (const [entry, source] of Object.entries({ ...ENTRIES, '3d': '3d/index' })) {
    writeFileSync(join(dist, `${entry}.d.mts`), `export * from './types/${source}.js';\n`);
  }
  // Plot is only an ES module, whose types CommonJS must ask for in this way.
  const plot = join(dist, 'types/plot.d.ts');
  const asModule = `import type $1 with { 'resolution-mode': 'import' };`;
  writeFileSync(plot, readFileSync(plot, 'utf8').replace(/^import (.* from '@observablehq\/plot');/m, asModule));
}

/** Writes dist/. The 2D entries take their code from one shared file. */
export async function bundlePackage() {
  rmSync(dist, { recursive: true, force: true });
  const all = await bundleInstance('shared', 'shared');
  await bundleInstance('3d/index', '3d');

  for (const [entry, source] of Object.entries(ENTRIES)) {
    const names = await bundle(source, { write: false });
    for (const [extension, format] of Object.entries(FORMATS)) {
      const outfile = join(dist, `${entry}.${extension}`);
      if (names.every((name) => all.includes(name))) writeFileSync(outfile, reExport(names, extension));
      else await bundle(source, { outfile, format, plugins: [useShared(extension)] });
    }
  }
  writeTypes();
  for (const entry of ['hitmask', '3d']) await reportSize(entry);
}
