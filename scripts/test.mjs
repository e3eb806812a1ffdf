// npm test runs every step. npm test -- NAME... runs only those.
import { join } from 'node:path';
import { buildNative } from './build/cmake.mjs';
import { fuzz } from './build/fuzz.mjs';
import { format, tidy } from './build/lint.mjs';
import { buildPackage } from './build/package.mjs';
import { browserPath } from './setup/browser.mjs';
import { SetupError, main, run, runPackage, say } from './setup/process.mjs';

const shown = { stdio: ['ignore', 'inherit', 'inherit'] };

async function vitest(project) {
  const CHROMIUM = project === 'node' ? undefined : await browserPath();
  runPackage('vitest', ['run', '--project', project], { ...shown, env: { ...process.env, CHROMIUM } });
}

const steps = {
  format: () => format({ check: true }),
  lint: () => runPackage('eslint', ['--max-warnings=0', '.'], shown),
  // Building the package has already checked web/.
  types: () => runPackage('tsc', ['-p', 'demo'], shown),
  native: () => run(join(buildNative(), 'core-tests'), [], shown),
  fuzz: () => fuzz(),
  node: () => vitest('node'),
  browser: () => vitest('browser'),
  firefox: () => vitest('firefox'),
  package: () => vitest('package'),
  tidy: () => {
    buildNative();
    return tidy();
  },
};

await main(async () => {
  const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(steps);
  const unknown = names.find((name) => !Object.hasOwn(steps, name));
  if (unknown) throw new SetupError(`there is no step "${unknown}". The steps are: ${Object.keys(steps).join(', ')}`);
  await buildPackage();
  for (const name of names) {
    say(`== ${name}`);
    await steps[name]();
  }
  say(`passed: ${names.join(', ')}`);
});
