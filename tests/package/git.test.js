import { cpSync, existsSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { root } from '../../scripts/setup/process.mjs';
import { JOB, useEmptyProject } from './support/project.js';

/** npm installs the development packages in a clone, and `prepare` compiles the whole core there. */
const BUILD_TIMEOUT = 1_800_000;

const [repository, project] = [useEmptyProject(), useEmptyProject()];

/** A repository of the checkout as it is now, with the changes that are not committed. */
async function commitCheckout() {
  const listed = await repository.run(
    'git',
    '-C',
    root,
    'ls-files',
    '-z',
    '--cached',
    '--others',
    '--exclude-standard',
  );
  for (const name of listed.split('\0')) {
    if (name && existsSync(join(root, name))) cpSync(join(root, name), repository.path(name));
  }
  const settings = ['user.name=test', 'user.email=', 'commit.gpgSign=false'].flatMap((setting) => ['-c', setting]);
  for (const command of [['init'], ['add', '.'], ['commit', '--message=Snapshot']]) {
    await repository.run('git', ...settings, ...command);
  }
}

test('an install from a git URL builds the package', { timeout: BUILD_TIMEOUT }, async () => {
  await commitCheckout();
  await project.install('--prefer-offline', `git+${pathToFileURL(repository.folder)}`);
  const code = `import * as H from 'hitmask'; import * as S from 'hitmask/3d'; ${JOB}
    console.log(hit, S.volume(S.box([0, 0, 0], [1, 2, 3])));`;
  expect(await project.runModule(code)).toBe('true 6');
});
