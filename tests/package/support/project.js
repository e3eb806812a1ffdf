import { execFile } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { cpSync, mkdirSync, realpathSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { afterAll, beforeAll, inject } from 'vitest';
import { root } from '../../../scripts/setup/process.mjs';

/** Statements that need the module as `H`. They leave a mask in `m`, and true in `hit`. */
export const JOB = 'const m = new H.Mask(2, 2); m.fillRect(0, 0, 2, 2); const hit = H.overlaps(m, { shape: m, x: 1 });';

/** An empty npm project outside the checkout, which lasts for the tests of one file. */
export function useEmptyProject() {
  const folder = join(realpathSync(tmpdir()), `hitmask-app-${randomUUID()}`);
  const path = (...names) => join(folder, ...names);
  const write = (name, text) => writeFileSync(path(name), text);
  // The folder is made in a hook, since afterAll does not run in a file whose tests are all filtered out.
  beforeAll(() => {
    mkdirSync(folder);
    write('package.json', '{ "private": true, "type": "module" }');
  });
  afterAll(() => rmSync(folder, { recursive: true }));

  /** Gives what it prints, or fails with that. */
  const run = (command, ...args) =>
    new Promise((resolve, reject) =>
      execFile(command, args, { cwd: folder, maxBuffer: Infinity }, (error, printed) =>
        error ? reject(new Error(error.message + printed)) : resolve(printed.trim()),
      ),
    );
  return {
    folder,
    path,
    write,
    run,
    /** From the checkout's tests/. */
    copy: (from, to = '') => cpSync(join(root, 'tests', from), path(to), { recursive: true }),
    install: (...args) => run('npm', 'install', '--no-audit', '--no-fund', ...args),
    runModule: (code, ...flags) => run(process.execPath, ...flags, '--input-type=module', '-e', code),
    runTool: (name, ...args) => run(process.execPath, join(root, 'node_modules/.bin', name), ...args),
  };
}

/** One with the tarball installed. The other packages that it is to have are linked in from the checkout. */
export function useProject(...packages) {
  const project = useEmptyProject();
  beforeAll(async () => {
    await project.install('--offline', inject('tarball'));
    for (const name of packages) {
      const link = project.path('node_modules', name);
      mkdirSync(dirname(link), { recursive: true });
      symlinkSync(join(root, 'node_modules', name), link);
    }
  });
  return project;
}
