import { build } from 'esbuild';
import { expect, test } from 'vitest';
import { JOB, useProject } from './support/project.js';

const { folder, run, runModule, write } = useProject('@observablehq/plot');

test('import and require reach one instance, with no eval', async () => {
  const code = `import * as H from 'hitmask'; import { createRequire } from 'node:module'; ${JOB}
      const required = createRequire(process.cwd() + '/')('hitmask');
      console.log(hit, required.overlaps(m, m), Object.keys(H).join() === Object.keys(required).sort().join());`;
  expect(await runModule(code, '--disallow-code-generation-from-strings')).toBe('true true true');
});

test('the other entries share that instance, and export only their own names', async () => {
  const code = `import * as H from 'hitmask'; import * as D from 'hitmask/d3'; import * as P from 'hitmask/plot'; ${JOB}
      import { createRequire } from 'node:module';
      const required = createRequire(process.cwd() + '/')('hitmask/d3');
      D.forceCollide().shape(m).initialize([{}]);
      console.log(Object.keys(D).join(), Object.keys(P).join(), required.forceCollide === D.forceCollide, typeof P.dodgeY({}).initializer);`;
  expect(await runModule(code)).toBe('forceCollide dodgeX,dodgeY,labels true function');
});

test('hitmask/swarm can be imported and required, and shares that instance', async () => {
  const code = `let made = 0;
      WebAssembly.Module = class extends WebAssembly.Module { constructor(bytes) { super(bytes); made++; } };
      const [H, S] = [await import('hitmask'), await import('hitmask/swarm')]; ${JOB}
      const required = (await import('node:module')).createRequire(process.cwd() + '/')('hitmask/swarm');
      console.log(Object.keys(S).join(), required.beeswarm === S.beeswarm, S.beeswarm([0, 0]).y.join(), made);`;
  expect(await runModule(code)).toBe('beeswarm true 0,6 1');
});

test('import and require reach one instance of hitmask/3d', async () => {
  const code = `import * as S from 'hitmask/3d'; import { createRequire } from 'node:module';
      const required = createRequire(process.cwd() + '/')('hitmask/3d'), group = S.compound([S.sphere([0, 0, 0], 1)]);
      console.log(required.overlaps(group, group), Object.keys(S).join() === Object.keys(required).sort().join());`;
  expect(await runModule(code, '--disallow-code-generation-from-strings')).toBe('true true');
});

test('importing instantiates nothing, and the first call compiles the module once', async () => {
  const code = `let made = 0;
      WebAssembly.Module = class extends WebAssembly.Module { constructor(bytes) { super(bytes); made++; } };
      const H = await import('hitmask'), atImport = made; ${JOB} console.log(atImport, made);`;
  expect(await runModule(code)).toBe('0 1');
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
  [
    'leave to compile, as in a request on Cloudflare Workers',
    // The engine's own switch, which that runtime uses. The runtime itself is a download of 150 MB.
    `globalThis.WebSocketPair = class {};
      WebAssembly = (await import('node:vm')).runInNewContext('WebAssembly', {}, { contextCodeGeneration: { wasm: false } })`,
    /Cloudflare Workers compile only at start-up.*module level.*2025-06-01/,
  ],
])('without %s, the error says so', async (_, takeAway, message) => {
  const code = `const H = await import('hitmask'); ${takeAway}; try { ${JOB} } catch (error) { console.log(error.message); }`;
  expect(await runModule(code)).toMatch(message);
});

test('a mask of another instance is refused', async () => {
  const code = `import * as H from 'hitmask'; import * as Other from './node_modules/hitmask/dist/hitmask.js'; ${JOB}
      for (const test of [Other.overlaps, Other.pixelCollision]) try { test(m, m); } catch (error) { console.log(String(error)); }`;
  expect((await runModule(code)).match(/^TypeError: \w+: a .*another instance/gm)).toHaveLength(2);
});

test('CommonJS can require the entries, also where it cannot require an ES module', async () => {
  const flags = process.features.require_module ? ['--no-experimental-require-module'] : [];
  const code = `const H = require('hitmask'), S = require('hitmask/3d'), D = require('hitmask/d3'); ${JOB}
    console.log(hit, S.volume(S.box([0, 0, 0], [1, 2, 3])), D.forceCollide(2).strength());`;
  expect(await run(process.execPath, ...flags, '-e', code)).toBe('true 6 1');
});

// Plot itself is only an ES module.
test.runIf(process.features.require_module)('CommonJS can require hitmask/plot', async () => {
  const code = "console.log(typeof require('hitmask/plot').dodgeY({}).initializer)";
  expect(await run(process.execPath, '-e', code)).toBe('function');
});

test.each(['browser', 'node'])(
  'a bundle for %s that both imports and requires it has one instance',
  async (platform) => {
    const contents = `import * as H from 'hitmask'; ${JOB} console.log(hit, H.Mask === require('hitmask').Mask);`;
    const bundle = await build({ stdin: { contents, resolveDir: folder }, platform, bundle: true, write: false });
    expect(bundle.warnings).toEqual([]);
    write('bundle.cjs', bundle.outputFiles[0].text);
    expect(await run(process.execPath, 'bundle.cjs')).toBe('true true');
  },
);
