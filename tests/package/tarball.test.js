import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { build } from 'esbuild';
import * as vite from 'vite';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { root } from '../../scripts/setup/process.mjs';
import { launchChromium, serveScript } from '../support/chromium.mjs';

const app = mkdtempSync(join(tmpdir(), 'hitmask-app-'));
const installed = join(app, 'node_modules/hitmask');
const JOB = 'const m = new H.Mask(2, 2); m.fillRect(0, 0, 2, 2); const hit = H.overlaps(m, { shape: m, x: 1 });';

const node = (...args) => execFileSync(process.execPath, args, { cwd: app, encoding: 'utf8' }).trim();
const runModule = (code, ...flags) => node(...flags, '--input-type=module', '-e', code);
const bundle = (contents) => build({ stdin: { contents, resolveDir: app }, bundle: true, write: false });

beforeAll(() => {
  execFileSync('npm', ['pack', '--silent', '--pack-destination', app], { cwd: root, stdio: 'pipe' });
  const [tarball] = readdirSync(app);
  mkdirSync(installed, { recursive: true });
  execFileSync('tar', ['-xzf', join(app, tarball), '-C', installed, '--strip-components=1']);
  symlinkSync(join(root, 'node_modules/@observablehq'), join(app, 'node_modules/@observablehq'));
});
afterAll(() => rmSync(app, { recursive: true }));

describe('in Node', () => {
  test('import and require reach one instance, with no eval', () => {
    const code = `import * as H from 'hitmask'; import { createRequire } from 'node:module'; ${JOB}
      const required = createRequire(process.cwd() + '/')('hitmask');
      console.log(hit, required.overlaps(m, m), Object.keys(H).join() === Object.keys(required).sort().join());`;
    expect(runModule(code, '--disallow-code-generation-from-strings')).toBe('true true true');
  });

  test('the other entries share that instance, and export only their own names', () => {
    const code = `import * as H from 'hitmask'; import * as D from 'hitmask/d3'; import * as P from 'hitmask/plot'; ${JOB}
      import { createRequire } from 'node:module';
      const required = createRequire(process.cwd() + '/')('hitmask/d3');
      D.forceCollide().shape(m).initialize([{}]);
      console.log(Object.keys(D).join(), Object.keys(P).join(), required.forceCollide === D.forceCollide, typeof P.dodgeY({}).initializer);`;
    expect(runModule(code)).toBe('forceCollide dodgeX,dodgeY true function');
  });

  test('import and require reach one instance of hitmask/3d', () => {
    const code = `import * as S from 'hitmask/3d'; import { createRequire } from 'node:module';
      const required = createRequire(process.cwd() + '/')('hitmask/3d'), group = S.compound([S.sphere([0, 0, 0], 1)]);
      console.log(required.overlaps(group, group), Object.keys(S).join() === Object.keys(required).sort().join());`;
    expect(runModule(code, '--disallow-code-generation-from-strings')).toBe('true true');
  });

  test('importing instantiates nothing, and the first call compiles the module once', () => {
    const code = `let made = 0;
      WebAssembly.Module = class extends WebAssembly.Module { constructor(bytes) { super(bytes); made++; } };
      const H = await import('hitmask'), atImport = made; ${JOB} console.log(atImport, made);`;
    expect(runModule(code)).toBe('0 1');
  });

  test.each([
    ['WebAssembly', 'delete globalThis.WebAssembly', /needs WebAssembly, which is missing/],
    [
      'SIMD',
      // 0x7b is the vector type, which an engine without SIMD refuses.
      `WebAssembly.Module = class extends WebAssembly.Module {
        constructor(bytes) { if (bytes.includes(0x7b)) throw new WebAssembly.CompileError('bad type'); super(bytes); } }`,
      /needs WebAssembly SIMD.*Safari 16.4/,
    ],
  ])('without %s, the error says so', (_, takeAway, message) => {
    const code = `const H = await import('hitmask'); ${takeAway}; try { ${JOB} } catch (error) { console.log(error.message); }`;
    expect(runModule(code)).toMatch(message);
  });

  test('a mask of another instance is refused', () => {
    const code = `import * as H from 'hitmask'; import * as Other from './node_modules/hitmask/dist/hitmask.js'; ${JOB}
      for (const test of [Other.overlaps, Other.pixelCollision]) try { test(m, m); } catch (error) { console.log(String(error)); }`;
    expect(runModule(code).match(/^TypeError: \w+: a .*another instance/gm)).toHaveLength(2);
  });
});

test.each([
  ['node16', 'es2022', 'main.mts'],
  ['node16', 'es2022', 'main.cts'],
  ['preserve', 'es2022,dom', 'main.ts'],
  ['preserve', 'es2022,webworker', 'main.ts'],
])('the types hold with module %s and libraries %s in %s', (module, libraries, name) => {
  const canvas =
    'const ctx = new OffscreenCanvas(1, 1).getContext("2d")!; H.drawShape(ctx, H.Mask.from(ctx)); ctx.putImageData(m.getImageData(0, 0, 1, 1), 0, 0); m.globalCompositeOperation = ctx.globalCompositeOperation;';
  const source = `import * as H from 'hitmask'; ${JOB} export const answer: boolean = hit; m[Symbol.dispose]();
    ${libraries.includes(',') ? canvas : ''}
    import * as S from 'hitmask/3d';
    const [flat, deep] = [new H.World<string>(), new S.World<number>()];
    flat.detect().entered.forEach((a) => flat.move(a, a.data.length, 0, { exclude: flat.add(H.fitHierarchy(m)!) }));
    deep.detect().forEach((a, b) => { a.position = [b.data, a.position.y, 0]; S.overlaps(a, S.mesh([])); });
    // @ts-expect-error a 2D body is not of a 3D world
    deep.remove(flat.add(m));
    // @ts-expect-error a pose needs a shape
    H.overlaps(m, { x: 1 });`;
  writeFileSync(join(app, name), source);
  expect(
    node(join(root, 'node_modules/.bin/tsc'), '--strict', '--noEmit', '--module', module, '--lib', libraries, name),
  ).toBe('');
});

test('the types of hitmask/d3 and hitmask/plot fit those libraries', () => {
  const source = `import * as Plot from '@observablehq/plot'; import { forceSimulation } from 'd3-force';
    import { beeswarm } from 'hitmask'; import { forceCollide } from 'hitmask/d3'; import { dodgeY } from 'hitmask/plot';
    const rows: { mass: number; x?: number }[] = [];
    Plot.dot(rows, dodgeY({ x: 'mass', method: 'compact' }));
    forceSimulation(rows).force('collide', forceCollide<(typeof rows)[0]>((d) => d.mass).iterations(2));
    beeswarm(rows, { value: 'mass', radius: (d) => d.mass, center: 4, previous: new Float64Array(0) });`;
  writeFileSync(join(app, 'charts.ts'), source);
  symlinkSync(join(root, 'node_modules/@types'), join(app, 'charts-types'));
  const compilerOptions = {
    strict: true,
    noEmit: true,
    module: 'preserve',
    lib: ['es2022', 'dom'],
    types: [],
    paths: { 'd3-force': ['./charts-types/d3-force'] },
  };
  writeFileSync(join(app, 'charts.json'), JSON.stringify({ compilerOptions, files: ['charts.ts'] }));
  expect(node(join(root, 'node_modules/.bin/tsc'), '-p', 'charts.json')).toBe('');
});

test('the package has no dependencies, and looks for no files', () => {
  expect(JSON.parse(readFileSync(join(installed, 'package.json'), 'utf8')).dependencies).toBeUndefined();
  for (const name of ['shared.js', 'shared.cjs', '3d.js', '3d.cjs']) {
    const code = readFileSync(join(installed, 'dist', name), 'utf8');
    expect(code).not.toMatch(/import\.meta|new URL\(|\.wasm["']|new Function|\beval\(/);
    expect(code).not.toContain(root);
  }
});

describe('in Chromium', () => {
  const SCRIPT = `import * as H from 'hitmask'; try { ${JOB} globalThis.result = hit; } catch (error) { globalThis.result = error.message; }`;
  let browser;
  beforeAll(async () => (browser = await launchChromium()));
  afterAll(() => browser?.close());

  async function resultOf(script, headers) {
    const server = await serveScript(script, headers);
    const page = await browser.newPage();
    await page.goto(server.url);
    const result = await page.evaluate(() => globalThis.result);
    server.close();
    return result;
  }
  const under = async (policy) =>
    resultOf((await bundle(SCRIPT)).outputFiles[0].text, { 'content-security-policy': policy });

  test('a policy that allows WebAssembly but not eval is enough', async () => {
    expect(await under("script-src 'self' 'wasm-unsafe-eval'")).toBe(true);
  });

  test('under a policy that blocks WebAssembly, the error says what to add', async () => {
    expect(await under("script-src 'self'")).toMatch(/Add 'wasm-unsafe-eval' to script-src/);
  });

  test('a bundle that both imports and requires it has one instance', async () => {
    const { outputFiles, warnings } = await bundle(
      "import { Mask } from 'hitmask'; globalThis.result = Mask === require('hitmask').Mask;",
    );
    expect(warnings).toEqual([]);
    expect(await resultOf(outputFiles[0].text)).toBe(true);
  });

  test('a default Vite app builds and runs', async () => {
    writeFileSync(join(app, 'index.html'), '<script type="module" src="/app.js"></script>');
    writeFileSync(join(app, 'app.js'), SCRIPT);
    const { output } = await vite.build({ root: app, logLevel: 'error' });
    expect(await resultOf(output[0].code)).toBe(true);
  });
});
