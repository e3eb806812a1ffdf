// An AudioWorklet has little but the language: no performance, TextDecoder, setTimeout, atob or URL. In Firefox,
// its thread also flushes subnormal numbers to zero.
import { build } from 'esbuild';
import { beforeAll, expect } from 'vitest';
import { reportOf, serveFolder, useBrowsers } from './support/browsers.js';
import { useProject } from './support/project.js';

const project = useProject();
const testInEachBrowser = useBrowsers();

beforeAll(() => {
  for (const name of ['package/workload', 'package/app/src/report.js', 'support/random.mjs']) project.copy(name, name);
  project.write('index.html', '<!doctype html><script type="module" src="main.js"></script>');
});

const bundle = (name, contents) =>
  build({ stdin: { contents, resolveDir: project.folder }, bundle: true, format: 'esm', outfile: project.path(name) });

/** The report of a page that has a processor run the job while it renders. `finish` is given what the job returned. */
async function reportFromWorklet(browser, imports, job, finish = 'Object') {
  await bundle(
    'processor.js',
    `${imports}
    registerProcessor('job', class extends AudioWorkletProcessor {
      process() {
        try { this.port.postMessage({ answer: (() => { ${job} })() }); }
        catch (error) { this.port.postMessage({ error: String(error) }); }
      }
    });`,
  );
  await bundle(
    'main.js',
    `${imports} import { report } from './package/app/src/report.js';
    report(async () => {
      const audio = new OfflineAudioContext(1, 128, 44100);
      await audio.audioWorklet.addModule('processor.js');
      const node = new AudioWorkletNode(audio, 'job');
      node.connect(audio.destination);
      const message = new Promise((resolve) => (node.port.onmessage = resolve));
      await audio.startRendering();
      const { answer, error } = (await message).data;
      if (error) throw error;
      return ${finish}(answer);
    });`,
  );
  return reportOf(browser, await serveFolder(project.folder));
}

testInEachBrowser(
  'in an AudioWorklet in %s, a mix of 2D, 3D and layouts gives the answers of Node',
  async (browser) => {
    const imports = "import { answersFor, hashesOf, runWorkload } from './package/workload/index.js';";
    const answers = JSON.parse(
      await project.runModule(`${imports} console.log(JSON.stringify(await runWorkload(1)));`),
    );
    const report = await reportFromWorklet(browser, imports, 'return answersFor(1);', 'hashesOf');
    expect(report).toEqual({ answers, violations: [] });
  },
);

for (const [entry, ball] of Object.entries({ hitmask: 'H.circle(0, 0, 1)', 'hitmask/3d': 'H.sphere([0, 0, 0], 1)' })) {
  testInEachBrowser(`in an AudioWorklet in %s, a world of ${entry} detects, and times that`, async (browser) => {
    const job = `const world = new H.World(); world.add(${ball}); world.add(${ball});
      const pairs = world.detect().length, { broadMilliseconds, narrowMilliseconds } = world.stats;
      return { pairs, isTimed: Number.isFinite(broadMilliseconds + narrowMilliseconds) };`;
    const report = await reportFromWorklet(browser, `import * as H from '${entry}';`, job);
    expect(report).toEqual({ answers: { pairs: 1, isTimed: true }, violations: [] });
  });
}
