// A server is deployed as the files that a tracer finds, or as one bundle. Here each runs in a project with nothing installed.
import { cpSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { nodeFileTrace } from '@vercel/nft';
import { build } from 'esbuild';
import { beforeAll, describe, expect, test } from 'vitest';
import { root } from '../../scripts/setup/process.mjs';
import { NODE_ENTRIES } from './support/entries.js';
import { JOB, useEmptyProject, useProject } from './support/project.js';

const PLOT = '@observablehq/plot';
const project = useProject();
const server = useEmptyProject();

/** Each needs its entry as `H`, and the WebAssembly, and leaves true, or a promise of it, in `hit`. Other entries are only loaded. */
const JOBS = {
  hitmask: JOB,
  'hitmask/swarm': 'const hit = H.beeswarm([0, 0]).y[1] === 6;',
  'hitmask/d3': `const nodes = [{ x: 0, y: 0 }, { x: 1, y: 0 }], force = H.forceCollide(2);
    force.initialize(nodes); force(); const hit = nodes[0].vx < 0;`,
  'hitmask/plot': `const { initializer } = H.dodgeY({ x: Number, r: 2 });
    const { y } = initializer([], [[0, 1]], { x: { value: [5, 5] } }, {}, { height: 9, marginBottom: 0 }, {}).channels;
    const hit = y.value[0] - y.value[1] === 5;`,
  'hitmask/formats': `const layers = [{ type: 'tilelayer', width: 1, height: 1, data: [0] }];
    process.getBuiltinModule('fs').writeFileSync('map.tmj', JSON.stringify({ width: 1, height: 1, tilewidth: 8, tileheight: 8, layers }));
    const hit = H.loadTiled('map.tmj').then((map) => map.layers[0].shape.shape.rows === 1);`,
  'hitmask/3d': 'const hit = H.overlaps(H.sphere([0, 0, 0], 1), H.box([0, 0, 0], [1, 1, 1]));',
};
const LOADERS = {
  import: { extension: 'mjs', load: (entry) => `import * as H from '${entry}';` },
  require: { extension: 'cjs', load: (entry) => `const H = require('${entry}');` },
};

/** Writes an app that prints true, and returns its name. */
function writeApp(entry, method) {
  const { extension, load } = LOADERS[method];
  const name = `${entry.replace('/', '-')}.${extension}`;
  project.write(
    name,
    `${load(entry)} ${JOBS[entry] ?? 'const hit = Object.keys(H).length > 0;'} Promise.resolve(hit).then(console.log);`,
  );
  return name;
}

// Plot is copied in as one file, since a tracer would follow a link out of the project.
beforeAll(async () => {
  const folder = join('node_modules', PLOT);
  mkdirSync(project.path(folder), { recursive: true });
  project.write(join(folder, 'package.json'), '{ "type": "module", "exports": "./index.js" }');
  const outfile = project.path(folder, 'index.js');
  await build({ absWorkingDir: root, entryPoints: [PLOT], outfile, bundle: true, format: 'esm' });
});

/** Plot is only an ES module. */
const canLoad = (entry, method) => entry !== 'hitmask/plot' || method === 'import' || process.features.require_module;

describe.each(NODE_ENTRIES)('%s', (entry) => {
  describe.each(Object.keys(LOADERS))('by %s', (method) => {
    test.runIf(canLoad(entry, method))('runs from the files that @vercel/nft traces', async () => {
      const app = writeApp(entry, method);
      const { fileList } = await nodeFileTrace([project.path(app)], { base: project.folder, exportsOnly: true });
      for (const file of fileList) cpSync(project.path(file), server.path(`traced-${app}`, file));
      expect(await server.run(process.execPath, join(`traced-${app}`, app))).toBe('true');
    });

    async function expectBundleToRun(settings) {
      const outfile = server.path(settings.format === 'esm' ? 'bundle.mjs' : 'bundle.cjs');
      const entryPoints = [project.path(writeApp(entry, method))];
      const { warnings } = await build({ entryPoints, outfile, bundle: true, platform: 'node', ...settings });
      expect(warnings).toEqual([]);
      expect(await server.run(process.execPath, outfile)).toBe('true');
    }

    test.each(['esm', 'cjs'])('runs as a bundle by esbuild, in the format %s', (format) =>
      expectBundleToRun({ format }),
    );

    // Given a list of conditions, esbuild leaves out `module`, and so takes the files that Node itself would.
    if (method === 'require')
      test('runs as a bundle of the files for Node', () => expectBundleToRun({ format: 'cjs', conditions: [] }));
  });
});
