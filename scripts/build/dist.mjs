// Writes dist/ from web/. Bundlers and pages get ES modules, and Node gets CommonJS, whether they import or require the
// package. So a program has one instance either way.
import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { build } from 'esbuild';
import { root, runPackage } from '../setup/process.mjs';

const [web, dist] = [join(root, 'web'), join(root, 'dist')];

/** The name of each entry's files in dist/, and its source in web/. */
const ENTRIES = { hitmask: 'index', swarm: 'swarm', d3: 'd3', plot: 'plot', '3d': '3d/index' };
/** These entries use the two main ones only through their public names. */
const ADAPTERS = ['formats', 'pixi', 'phaser', 'three'];
for (const name of ADAPTERS) ENTRIES[name] = name;
/** For Node, one bundle holds all the code of each WebAssembly module: these sources, each under its name. */
const NODE_BUNDLES = {
  'core-2d': { hitmask: 'index', swarm: 'swarm', d3: 'd3', dodge: 'charts/dodge', labels: 'charts/labels' },
  'core-3d': { '3d': '3d/index' },
};

/** Any other package that the source imports is built in. */
const PEERS = Object.keys(JSON.parse(readFileSync(join(root, 'package.json'), 'utf8')).peerDependencies);
const OPTIONS = { absWorkingDir: web, bundle: true, target: 'es2022', format: 'esm', external: PEERS };

/** A plugin that has resolve() handle the imports whose paths match. */
const resolving = (filter, resolve) => ({
  name: 'resolve',
  setup: (bundler) => bundler.onResolve({ filter }, resolve),
});

/** The XML parser is built in, so that the package has no dependency. This build of it is one file. */
const withXmlParser = resolving(/^@rgrove\/parse-xml$/, () => ({
  path: join(root, 'node_modules/@rgrove/parse-xml/dist/browser.js'),
}));

const write = (name, text) => writeFileSync(join(dist, name), text);

/** The names that a source exports, and the files that it leads to. */
async function survey(source) {
  const { metafile } = await build({ ...OPTIONS, entryPoints: [`${source}.ts`], write: false, metafile: true });
  return {
    names: Object.values(metafile.outputs)[0].exports,
    files: Object.keys(metafile.inputs).filter((file) => !file.includes('node_modules')),
  };
}

/** One module for each source file, so that bundlers can drop what is not used. The ABI's constants are inlined, and so is the parser of SVG paths. */
async function writeModules(files) {
  const isAbi = (path) => path.includes('abi.generated');
  const keepImports = ({ kind, path, importer }) =>
    kind === 'entry-point' || isAbi(path) || importer.includes('node_modules', web.length - 'web'.length)
      ? null
      : { path, external: true, sideEffects: false };
  await build({
    ...OPTIONS,
    entryPoints: files.filter((file) => !isAbi(file)),
    outdir: join(dist, 'modules'),
    outbase: web,
    plugins: [resolving(/^\./, keepImports), withXmlParser],
  });
  for (const [entry, source] of Object.entries(ENTRIES))
    write(`${entry}.js`, `export * from './modules/${source}.js';\n`);
}

/** Node loads one file far sooner than a hundred. */
async function writeNodeBundle(bundle, sources) {
  const contents = Object.entries(sources)
    .map(([name, source]) => `export * as '${name}' from './${source}.ts';`)
    .join('\n');
  const wholeModule = ({ resolveDir, path }) => ({ path: join(resolveDir, path.replace(/js$/, 'node.js')) });
  await build({
    ...OPTIONS,
    stdin: { contents, resolveDir: web },
    format: 'cjs',
    plugins: [resolving(/core\.generated\.js$/, wholeModule)],
    outfile: join(dist, `${bundle}.cjs`),
  });

  for (const [name, source] of Object.entries(sources)) {
    const { names } = await survey(source);
    const part = `require('./${bundle}.cjs')['${name}']`;
    write(`${name}.cjs`, `const part = ${part};\n\n${names.map((key) => `exports.${key} = part.${key};\n`).join('')}`);
    // An import would have Node scan the whole bundle for its exports, which takes longer than loading it.
    const preamble = "import { createRequire } from 'node:module';\n\nconst require = createRequire(import.meta.url);";
    write(`${name}.mjs`, `${preamble}\nexport const { ${names.join(', ')} } = ${part};\n`);
  }
}

/** This entry stays out of the 2D bundle, since it imports Plot, which most users do not have. */
async function writeNodePlot() {
  for (const [extension, format] of Object.entries({ cjs: 'cjs', mjs: 'esm' })) {
    const fromBundle = ({ path }) => ({ path: `./${basename(path, '.js')}.${extension}`, external: true });
    await build({
      ...OPTIONS,
      entryPoints: ['plot.ts'],
      format,
      outfile: join(dist, `plot.${extension}`),
      plugins: [resolving(/^\.\.\/(dodge|labels)\.js$/, fromBundle)],
    });
  }
}

/** These stay out of the bundles, so that a program which does not use them loads none of their code. */
async function writeNodeAdapters() {
  for (const [extension, format] of Object.entries({ cjs: 'cjs', mjs: 'esm' })) {
    const toEntry = ({ path }) => ({
      path: `./${path.includes('3d/') ? '3d' : 'hitmask'}.${extension}`,
      external: true,
    });
    await build({
      ...OPTIONS,
      entryPoints: ADAPTERS.map((name) => `${name}.ts`),
      format,
      outdir: dist,
      outExtension: { '.js': `.${extension}` },
      plugins: [resolving(/\/index\.js$/, toEntry), withXmlParser],
    });
  }
}

/** For a classic script tag. */
async function writeGlobal() {
  const contents = ['index', 'd3', 'plot'].map((source) => `export * from './${source}.ts';`).join('\n');
  await build({
    ...OPTIONS,
    stdin: { contents, resolveDir: web },
    format: 'iife',
    globalName: 'hitmask',
    minify: true,
    plugins: [resolving(/^@observablehq\/plot$/, () => ({ path: join(web, 'charts/plot/global.ts') }))],
    // So that the build fails if plot/global.ts lacks something of Plot's that is used.
    logOverride: { 'import-is-undefined': 'error' },
    outfile: join(dist, 'hitmask.global.js'),
  });
}

/** The declarations are CommonJS, which both `import` and `require` can reach, so that each class is one type. */
function writeTypes() {
  runPackage('tsc', ['-p', 'web']);
  write('types/package.json', '{ "type": "commonjs" }\n');
  for (const [entry, source] of Object.entries(ENTRIES))
    write(`${entry}.d.mts`, `export * from './types/${source}.js';\n`);
  // Plot is only an ES module, whose types CommonJS must ask for in this way.
  const asModule = `import type $1 with { 'resolution-mode': 'import' };`;
  for (const name of readdirSync(join(dist, 'types/charts/plot'))) {
    const file = `types/charts/plot/${name}`;
    write(
      file,
      readFileSync(join(dist, file), 'utf8').replace(/^import (?:type )?(.* from '@observablehq\/plot');/m, asModule),
    );
  }
}

export async function writeDist() {
  rmSync(dist, { recursive: true, force: true });
  const surveys = await Promise.all(Object.values(ENTRIES).map(survey));
  await writeModules([...new Set(surveys.flatMap(({ files }) => files))]);
  for (const [bundle, sources] of Object.entries(NODE_BUNDLES)) await writeNodeBundle(bundle, sources);
  await writeNodePlot();
  await writeNodeAdapters();
  await writeGlobal();
  writeTypes();
}
