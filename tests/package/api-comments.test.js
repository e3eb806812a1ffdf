// The doc comments of the built types: each export has one with an example, and the examples compile and run.
import { join } from 'node:path';
import { build } from 'esbuild';
import ts from 'typescript';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { root } from '../../scripts/setup/process.mjs';
import { launchChromium, serve } from '../support/chromium.mjs';
import { LEVEL } from './examples/props.js';

const ENTRIES = {
  hitmask: 'index',
  'hitmask/3d': '3d/index',
  'hitmask/swarm': 'swarm',
  'hitmask/d3': 'd3',
  'hitmask/plot': 'plot',
  'hitmask/formats': 'formats',
  'hitmask/pixi': 'pixi',
  'hitmask/phaser': 'phaser',
  'hitmask/three': 'three',
};
/** The file and the function that give an entry's examples their variables, where those are not the 2D ones. */
const SCENES = {
  'hitmask/3d': ['doc-scenes', 'scene3D'],
  'hitmask/formats': ['doc-scenes', 'sceneOfFiles'],
  'hitmask/pixi': ['doc-scene-pixi', 'scenePixi'],
  'hitmask/phaser': ['doc-scene-phaser', 'scenePhaser'],
  'hitmask/three': ['doc-scenes', 'sceneThree'],
};
const MAX_EXAMPLE_LINES = 3;
const SHIP = '<svg xmlns="http://www.w3.org/2000/svg" width="8" height="8"><circle r="6"/></svg>';
const types = join(root, 'dist/types');
const support = join(root, 'tests/support');

const OPTIONS = {
  strict: true,
  skipLibCheck: true,
  types: [],
  target: ts.ScriptTarget.ESNext,
  module: ts.ModuleKind.Preserve,
};

/** Each export of an entry, and each public member of one, as `{ name, isExport, isMethod, comment, examples }`. */
function itemsOf(entry) {
  const path = join(types, `${ENTRIES[entry]}.d.ts`);
  const program = ts.createProgram([path], { ...OPTIONS, noLib: true });
  const checker = program.getTypeChecker();
  const itemOf = (name, symbol, isExport) => ({
    name,
    isExport,
    isMethod: (symbol.flags & ts.SymbolFlags.Method) !== 0,
    comment: ts.displayPartsToString(symbol.getDocumentationComment(checker)),
    examples: symbol
      .getJsDocTags(checker)
      .filter((tag) => tag.name === 'example')
      .map(({ text }) => ts.displayPartsToString(text)),
  });
  return checker.getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(path))).flatMap((exported) => {
    const symbol = exported.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(exported) : exported;
    const members = [checker.getDeclaredTypeOfSymbol(symbol), checker.getTypeOfSymbol(symbol)]
      .flatMap((type) => (type.isUnion() ? [] : type.getProperties()))
      .filter(({ declarations }) => declarations?.[0].getSourceFile().fileName.startsWith(types));
    return [
      itemOf(symbol.name, symbol, true),
      ...members.map((member) => itemOf(`${symbol.name}.${member.name}`, member, false)),
    ];
  });
}

/** A line such as `f(); // 64` is a promise. */
const withClaims = (example) =>
  example.replace(/^(.+); \/\/ (true|false|null|\d+|\[.*\])$/gm, 'claims.push([$1, $2]);');

/** Of a module that is given as text, and lies beside the scenes. */
function programOf(source) {
  const path = join(support, 'examples.ts');
  const host = ts.createCompilerHost(OPTIONS);
  const { readFile } = host;
  host.readFile = (name) => (name === path ? source : readFile(name));
  const program = ts.createProgram([path], OPTIONS, host);
  return { program, file: program.getSourceFile(path) };
}

/** A module that sets the global `examples` to a function for each, by name. */
function moduleOf(entry, items) {
  const [source, scene] = SCENES[entry] ?? ['doc-scenes', 'scene2D'];
  const head = `import { ${scene} } from './${source}.js';`;
  const { program, file } = programOf(`${head} await ${scene}();`);
  const given = program.getTypeChecker().getTypeAtLocation(file.statements[1].expression).getProperties();
  const functions = items.flatMap(({ name, examples }) =>
    examples.map(
      (example, index) => `${JSON.stringify(`${name}, example ${index + 1}`)}: async (claims: unknown[][]) => {
        let { ${given.map(({ name }) => name).join(', ')} } = await ${scene}();
        {\n${withClaims(example)}\n}
      }`,
    ),
  );
  return `${head}
    import * as Plot from '@observablehq/plot';
    import * as d3 from 'd3';
    import * as THREE from 'three';
    import { ${items.flatMap(({ name, isExport }) => (isExport ? name : [])).join(', ')} } from '${entry}';
    Object.assign(globalThis, { examples: { ${functions.join(',\n')} } });`;
}

let browser;
beforeAll(async () => {
  browser = await launchChromium();
});
afterAll(() => browser.close());

describe.each(Object.keys(ENTRIES))('%s', (entry) => {
  const items = itemsOf(entry);
  const source = moduleOf(entry, items);
  const namesOf = (isFaulty) => items.filter(isFaulty).map(({ name }) => name);

  test('each export has a comment and a short example that uses it, and each method a comment', () => {
    expect(items.length).toBeGreaterThan(3);
    expect(namesOf(({ isExport, isMethod, comment }) => (isExport || isMethod) && !comment)).toEqual([]);
    expect(
      namesOf(
        ({ isExport, name, examples }) => isExport && !examples.some((text) => text.match(/\w+/g).includes(name)),
      ),
    ).toEqual([]);
    expect(namesOf(({ examples }) => examples.some((text) => text.split('\n').length > MAX_EXAMPLE_LINES))).toEqual([]);
  });

  test('the examples type-check', () => {
    const { program } = programOf(source);
    const problems = ts.getPreEmitDiagnostics(program).map(({ file, start, messageText }) => {
      const line = file?.text.split('\n')[file.getLineAndCharacterOfPosition(start).line];
      return `${ts.flattenDiagnosticMessageText(messageText, ' ')} In: ${line}`;
    });
    expect(problems).toEqual([]);
  });

  test('the examples run, and give what they say', async () => {
    const { outputFiles } = await build({
      stdin: { contents: source, loader: 'ts', resolveDir: support },
      bundle: true,
      write: false,
    });
    const files = {
      '/': { body: '<script src="/main.js"></script>', type: 'text/html' },
      '/main.js': { body: outputFiles[0].text, type: 'text/javascript; charset=utf-8' },
      '/level.tmx': { body: LEVEL },
      '/sprites/ship.png': { body: SHIP, type: 'image/svg+xml' },
    };
    const server = await serve((path) => files[path]);
    try {
      const page = await browser.newPage();
      await page.goto(server.url);
      const outcomes = await page.evaluate(async () => {
        const all = [];
        for (const [name, run] of Object.entries(globalThis.examples)) {
          const claims = [];
          all.push({ name, claims, error: await run(claims).catch(String) });
        }
        return all;
      });
      expect(outcomes.length).toBe(items.flatMap(({ examples }) => examples).length);
      expect(outcomes.filter(({ error }) => error)).toEqual([]);
      for (const { name, claims } of outcomes) for (const [got, said] of claims) expect(got, name).toEqual(said);
    } finally {
      server.close();
    }
  });
});
