// npm test runs the everyday steps, and npm run test:slow the others. npm test -- NAME... runs only those.
import { join } from 'node:path';
import { buildNative } from './build/cmake.mjs';
import { fuzz } from './build/fuzz.mjs';
import { format, tidy } from './build/lint.mjs';
import { buildPackage } from './build/package.mjs';
import { firefoxPath, testBrowserPath } from './setup/browser.mjs';
import { SetupError, main, run, runPackage, say } from './setup/process.mjs';

const shown = { stdio: ['ignore', 'inherit', 'inherit'] };

function vitest(project, { tags, ...browsers } = {}) {
  const filter = tags ? [`--tagsFilter=${tags}`] : [];
  runPackage('vitest', ['run', '--project', project, ...filter], { ...shown, env: { ...process.env, ...browsers } });
}

const everyday = {
  format: () => format({ check: true }),
  lint: () => {
    runPackage('eslint', ['--max-warnings=0', '--cache', '--cache-location=build/cache/eslint', '.'], shown);
    runPackage('dependency-cruiser', ['web', 'demo'], shown);
  },
  // Building the package has already checked web/.
  types: () => runPackage('tsc', ['-p', 'demo'], shown),
  native: () => run(join(buildNative(), 'core-tests'), [], shown),
  node: () => vitest('node', { tags: '!soak' }),
  browser: async () => vitest('browser', { CHROMIUM: await testBrowserPath() }),
  package: async () => vitest('package', { tags: '!firefox', CHROMIUM: await testBrowserPath() }),
};

const slow = {
  soak: () => vitest('node', { tags: 'soak' }),
  firefox: () => {
    const FIREFOX = firefoxPath();
    vitest('firefox', { FIREFOX });
    vitest('package', { tags: 'firefox', FIREFOX });
  },
  fuzz: () => fuzz(),
  tidy: () => {
    buildNative();
    return tidy();
  },
  site: async () => vitest('site', { CHROMIUM: await testBrowserPath() }),
  git: () => vitest('git'),
};

const steps = { ...everyday, ...slow };

async function timed(name, step) {
  say(`== ${name}`);
  const start = performance.now();
  await step();
  return `${name} ${Math.round((performance.now() - start) / 1000)} s`;
}

await main(async () => {
  const args = process.argv.slice(2);
  const named = args.filter((arg) => arg !== '--slow');
  const names = named.length > 0 ? named : Object.keys(args.includes('--slow') ? slow : everyday);
  const unknown = names.find((name) => !Object.hasOwn(steps, name));
  if (unknown) throw new SetupError(`there is no step "${unknown}". The steps are: ${Object.keys(steps).join(', ')}`);
  const times = [await timed('build', buildPackage)];
  for (const name of names) times.push(await timed(name, steps[name]));
  say(`passed: ${times.join(', ')}`);
});
