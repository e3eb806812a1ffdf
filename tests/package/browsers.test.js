// Builds and serves app/ in each way, with no settings that concern the package, and runs it in each browser.
import { readFileSync, readdirSync } from 'node:fs';
import { promisify } from 'node:util';
import { build } from 'esbuild';
import * as vite from 'vite';
import { beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import webpack from 'webpack';
import { reportOf, serveFolder, useBrowsers } from './support/browsers.js';
import { useProject } from './support/project.js';

const PICTURE = '#..# .##.';
const ANYWHERE = {
  entries: { overlaps: [true, false], pushes: [-1, 1], distance: 3 },
  canvas: { pictures: new Array(8).fill(PICTURE), hits: [true, false], shared: 1 },
};
const EXPECTED = {
  answers: { page: { ...ANYWHERE, image: [PICTURE, PICTURE], dodge: 10 }, worker: ANYWHERE },
  violations: [],
};

const project = useProject('@observablehq/plot');
const testInEachBrowser = useBrowsers();
beforeAll(() => project.copy('package/app'));

const pageOf = (script, head = '') => `<!doctype html>${head}<script type="module" src="${script}"></script>`;

function runsInEachBrowser(start) {
  testInEachBrowser('runs in %s', async (browser) => expect(await reportOf(browser, await start())).toEqual(EXPECTED));
}

describe('with Vite', () => {
  const warnings = [];
  const warn = (message) => warnings.push(message);
  const settings = {
    root: project.folder,
    logLevel: 'warn',
    customLogger: { ...vite.createLogger('error'), warn, warnOnce: warn, error: warn },
  };

  describe('its dev server', () => {
    runsInEachBrowser(async () => {
      const server = await vite.createServer({ ...settings, server: { host: '127.0.0.1', port: 0 } });
      onTestFinished(() => server.close());
      return (await server.listen()).resolvedUrls.local[0];
    });
  });

  describe('its build', () => {
    beforeAll(async () => {
      // Under Vitest's own setting it would be a development build, which warns of less.
      vi.stubEnv('NODE_ENV', 'production');
      // With Plot, the app is over Vite's limit.
      await vite.build({ ...settings, build: { outDir: 'vite', chunkSizeWarningLimit: Infinity } });
      vi.unstubAllEnvs();
    });
    runsInEachBrowser(() => serveFolder(project.path('vite')));
  });

  test('there are no warnings', () => expect(warnings).toEqual([]));
});

describe('with webpack', () => {
  beforeAll(async () => {
    const output = { path: project.path('webpack'), publicPath: '/' };
    const stats = await promisify(webpack)({ mode: 'production', context: project.folder, output, performance: false });
    expect(stats.toJson('errors-warnings')).toMatchObject({ errors: [], warnings: [] });
    project.write('webpack/index.html', pageOf('main.js'));
  });
  runsInEachBrowser(() => serveFolder(project.path('webpack')));
});

describe('with esbuild', () => {
  beforeAll(async () => {
    const { warnings } = await build({
      absWorkingDir: project.folder,
      entryPoints: ['src/index.js', 'src/worker.js'],
      outdir: 'esbuild',
      bundle: true,
      minify: true,
      format: 'esm',
    });
    expect(warnings).toEqual([]);
    project.write('esbuild/index.html', pageOf('index.js'));
  });
  const serveApp = (headers) => serveFolder(project.path('esbuild'), headers);
  runsInEachBrowser(serveApp);

  // The app's own images are blobs, and Plot adds a style element.
  const allowing = (scripts) =>
    serveApp({
      'content-security-policy': `default-src 'none'; script-src ${scripts}; img-src 'self' blob:; connect-src blob:; style-src 'unsafe-inline'`,
    });

  describe('under a policy that allows WebAssembly but not eval', () => {
    runsInEachBrowser(() => allowing("'self' 'wasm-unsafe-eval'"));
  });

  testInEachBrowser('under a policy that blocks WebAssembly, the error in %s says what to add', async (browser) => {
    const { error } = await reportOf(browser, await allowing("'self'"));
    expect(error).toMatch(/Add 'wasm-unsafe-eval' to script-src/);
  });
});

describe('as plain modules', () => {
  beforeAll(async () => {
    // Workers have no import maps, so the app names the files. Plot, as one file, is what a CDN would give.
    project.copy('package/app', 'plain');
    for (const name of readdirSync(project.path('plain/src'))) {
      const source = readFileSync(project.path('plain/src', name), 'utf8');
      project.write(
        `plain/src/${name}`,
        source.replace(/from '(?:hitmask\/)?(hitmask|3d|d3|plot)'/g, "from '/node_modules/hitmask/dist/$1.js'"),
      );
    }
    const plot = { entryPoints: ['@observablehq/plot'], outfile: 'plain/plot.js' };
    await build({ absWorkingDir: project.folder, bundle: true, format: 'esm', ...plot });
    const map = JSON.stringify({ imports: { '@observablehq/plot': './plot.js' } });
    project.write('plain/index.html', pageOf('src/index.js', `<script type="importmap">${map}</script>`));
  });
  runsInEachBrowser(async () => `${await serveFolder(project.folder)}plain/index.html`);
});
