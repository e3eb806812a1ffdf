import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { build, transform } from 'esbuild';
import { SetupError, root, runPackage, say } from '../setup/process.mjs';

const BUDGET_KB = 120;
const dist = join(root, 'dist');

async function bundle(format, name) {
  const { metafile } = await build({
    entryPoints: [join(root, 'web/index.ts')],
    outfile: join(dist, name),
    format,
    bundle: true,
    target: 'es2022',
    metafile: true,
  });
  return Object.values(metafile.outputs)[0].exports;
}

async function reportSize() {
  const { code } = await transform(readFileSync(join(dist, 'hitmask.js')), { minify: true, format: 'esm' });
  const kilobytes = gzipSync(code, { level: 9 }).length / 1000;
  const report = `the entry is ${kilobytes.toFixed(1)} kB minified and gzipped, of ${BUDGET_KB} allowed`;
  if (kilobytes > BUDGET_KB) throw new SetupError(report);
  say(report);
}

/** Writes dist/. Bundlers take the ES module however it is asked for, and Node the CommonJS one: always one instance. */
export async function bundlePackage() {
  rmSync(dist, { recursive: true, force: true });
  const names = await bundle('esm', 'hitmask.js');
  await bundle('cjs', 'hitmask.cjs');
  writeFileSync(
    join(dist, 'node.mjs'),
    `import hitmask from './hitmask.cjs';\n\nexport const { ${names.join(', ')} } = hitmask;\n`,
  );

  runPackage('tsc', ['-p', 'web']);
  writeFileSync(join(dist, 'types/package.json'), '{ "type": "commonjs" }\n');
  writeFileSync(join(dist, 'node.d.mts'), "export * from './types/index.js';\n");
  await reportSize();
}
