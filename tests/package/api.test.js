// Each entry's public types, pinned as an API Extractor report. After a change that is meant, run `npm run api`.
import { mkdirSync, readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { CompilerState, Extractor, ExtractorConfig } from '@microsoft/api-extractor';
import { beforeAll, expect, test } from 'vitest';
import { root } from '../../scripts/setup/process.mjs';

const packageJsonFullPath = join(root, 'package.json');
const manifest = JSON.parse(readFileSync(packageJsonFullPath, 'utf8'));
const ENTRIES = Object.entries(manifest.exports)
  .filter(([path]) => path !== './package.json')
  .map(([path, { types }]) => ({
    report: `${posix.basename(posix.join(manifest.name, path))}.api.md`,
    // The declarations for `import` only re-export these.
    declarations: join(root, types.require),
  }));

const folder = join(root, 'build/api');

const compilerOptions = {
  target: 'ES2022',
  module: 'preserve',
  lib: ['ES2022', 'DOM', 'ESNext.Disposable'],
  types: [],
  // types.test.js checks the declarations themselves.
  skipLibCheck: true,
};

const configOf = ({ report, declarations }) =>
  ExtractorConfig.prepare({
    packageJsonFullPath,
    configObject: {
      projectFolder: root,
      mainEntryPointFilePath: declarations,
      compiler: { overrideTsconfig: { compilerOptions, files: ENTRIES.map((entry) => entry.declarations) } },
      newlineKind: 'lf',
      apiReport: {
        enabled: true,
        reportFileName: report,
        reportFolder: folder,
        reportTempFolder: folder,
        includeForgottenExports: true,
      },
    },
  });

/** Prints only warnings and errors. */
function messageCallback(message) {
  message.handled = !['warning', 'error'].includes(message.logLevel);
}

let compilerState;
beforeAll(() => {
  mkdirSync(folder, { recursive: true });
  const additionalEntryPoints = ENTRIES.map(({ declarations }) => declarations);
  compilerState = CompilerState.create(configOf(ENTRIES[0]), { additionalEntryPoints });
});

test.each(ENTRIES)('the public types are as in $report', async (entry) => {
  const { succeeded } = Extractor.invoke(configOf(entry), { compilerState, localBuild: true, messageCallback });
  expect(succeeded).toBe(true);
  await expect(readFileSync(join(folder, entry.report), 'utf8')).toMatchFileSnapshot(`api/${entry.report}`);
});
