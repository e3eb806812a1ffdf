// Node prints the line of source at which an uncaught error was thrown, however long that line is.
import { spawnSync } from 'node:child_process';
import { describe, expect, test } from 'vitest';
import { NODE_ENTRIES } from './support/entries.js';
import { JOB, useProject } from './support/project.js';

const { folder } = useProject('@observablehq/plot');

const LOADERS = {
  import: (entry) => `await import('${entry}')`,
  require: (entry) => `(await import('node:module')).createRequire(process.cwd() + '/')('${entry}')`,
  'the modules for pages': (entry) => `await import('./node_modules/hitmask/dist/${entry.split('/').at(-1)}.js')`,
};

/** Runs a job, with `H` as what was loaded, that must die of an error with such a message. */
function expectShortReport(loaded, job, pattern) {
  const code = `process.on('uncaughtExceptionMonitor', (error) => console.log(error.message));
    const H = ${loaded};
    ${job}`;
  const { stdout, stderr } = spawnSync(process.execPath, ['--input-type=module', '-e', code], {
    cwd: folder,
    encoding: 'utf8',
  });
  expect(stdout).toMatch(pattern);
  expect(stderr.length).toBeLessThan(3000);
  expect(stderr).toContain(`Error: ${stdout}`);
}

describe.each(Object.entries(LOADERS))('by %s, an uncaught error is short and shows its message', (method, load) => {
  // Plot is only an ES module.
  const loadable = (entry) => entry !== 'hitmask/plot' || method !== 'require' || process.features.require_module;

  test.each(NODE_ENTRIES.filter(loadable))('for a bad argument to %s', (entry) => {
    const job = `for (const [name, run] of Object.entries(H)) if (/^[a-z]/.test(name)) await run(Symbol());`;
    expectShortReport(load(entry), job, /^\w+: /);
  });

  test.each([
    ['hitmask', 'H.circle(0, 0, 1)'],
    ['hitmask/3d', 'H.sphere([0, 0, 0], 1)'],
  ])('for what the module of %s refuses', (entry, shape) => {
    const job = `let shape = ${shape}; for (let depth = 0; depth < 99; depth++) shape = H.compound([shape]);`;
    expectShortReport(load(entry), job, /^compound: compounds nest over 64 deep/);
  });

  test('for a call that the module unwinds', () => {
    const job = `${JOB} WebAssembly.Memory.prototype.grow = () => { throw new RangeError(); }; new H.Mask(9000, 9000);`;
    expectShortReport(load('hitmask'), job, /out of memory/);
  });

  test('for a module that cannot be compiled', () => {
    expectShortReport(load('hitmask'), `delete globalThis.WebAssembly; ${JOB}`, /needs WebAssembly/);
  });
});
