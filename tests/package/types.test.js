import { expect, test } from 'vitest';
import { JOB, useProject } from './support/project.js';

const project = useProject('@observablehq/plot', '@types/d3-force', '@napi-rs/canvas');

/** The module 'preserve' resolves as a bundler does. Returns the compiler's complaints. */
function compile(name, source, module, libraries) {
  project.write(name, source);
  return project.runTool('tsc', '--strict', '--noEmit', '--module', module, '--lib', libraries, name);
}

test.each([
  ['node16', 'es2022', 'main.mts'],
  ['node16', 'es2022', 'main.cts'],
  ['preserve', 'es2022,dom', 'main.ts'],
  ['preserve', 'es2022,webworker', 'main.ts'],
])('the types hold with module %s and libraries %s in %s', async (module, libraries, name) => {
  const canvas =
    'const ctx = new OffscreenCanvas(1, 1).getContext("2d")!; H.drawShape(ctx, H.Mask.from(ctx)); ctx.putImageData(m.getImageData(0, 0, 1, 1), 0, 0); m.globalCompositeOperation = ctx.globalCompositeOperation;';
  const source = `import * as H from 'hitmask'; ${JOB} export const answer: boolean = hit; m[Symbol.dispose]();
    ${libraries.includes(',') ? canvas : ''}
    import * as S from 'hitmask/3d';
    const [flat, deep] = [new H.World<string>(), new S.World<number>()];
    flat.detect().entered.forEach((a) => flat.move(a, a.data.length, 0, { exclude: flat.add(H.fitHierarchy(m)!) }));
    deep.detect().forEach((a, b) => { a.position = [b.data, a.position.y, 0]; S.overlaps(a, S.mesh([])); });
    // @ts-expect-error a 2D body is not of a 3D world
    deep.remove(flat.add(m));
    // Each class adds itself to Shape, so these hold only if the entry leads to all of them.
    export const sizeOf = (shape: H.Shape) => shape.kind === 'mask' ? shape.count()
      : shape.kind === 'compound' ? shape.children.length : shape.kind === 'hierarchy' ? shape.levels.length : 0;
    export const isSolid = (shape: S.Shape) => shape.kind === 'mesh' ? shape.solid
      : shape.kind === 'compound' ? shape.children.length : shape.kind === 'hierarchy' && shape.levels.length;
    import { beeswarm } from 'hitmask/swarm';
    export const ys: Float64Array = beeswarm([{ at: 1 }], { value: 'at', radius: 2 }).y;
    // @ts-expect-error that entry takes no shapes
    beeswarm([1], { shape: m });
    import { loadTiled } from 'hitmask/formats';
    void loadTiled('level.tmx').then(({ layers }) => flat.add(layers[0].shape));
    // @ts-expect-error a pose needs a shape
    H.overlaps(m, { x: 1 });`;
  expect(await compile(name, source, module, libraries)).toBe('');
});

test.each([
  ['node16', 'charts.mts'],
  ['preserve', 'charts.ts'],
])('the types of hitmask/d3 and hitmask/plot fit those libraries with module %s', async (module, name) => {
  const source = `import * as Plot from '@observablehq/plot'; import { forceSimulation } from 'd3-force';
    import { beeswarm } from 'hitmask'; import { forceCollide } from 'hitmask/d3'; import { dodgeY, labels } from 'hitmask/plot';
    const rows: { mass: number; x?: number }[] = [];
    Plot.dot(rows, dodgeY({ x: 'mass', method: 'compact' }));
    Plot.text(rows, labels({ x: 'mass', y: 'x', text: 'mass', r: 2 }));
    forceSimulation(rows).force('collide', forceCollide<(typeof rows)[0]>((d) => d.mass).iterations(2));
    beeswarm(rows, { value: 'mass', radius: (d) => d.mass, center: 4, previous: new Float64Array(0) });`;
  expect(await compile(name, source, module, 'es2022,dom')).toBe('');
});

test.each(['es2022', 'es2022,dom'])('the canvas of a Node library fits, with libraries %s', async (libraries) => {
  const source = `import { createCanvas, loadImage } from '@napi-rs/canvas'; import * as H from 'hitmask';
    const canvas = createCanvas(4, 4), ctx = canvas.getContext('2d');
    H.Mask.from(canvas).drawImage(ctx, 0, 0);
    H.Mask.from(ctx).putImageData(ctx.getImageData(0, 0, 1, 1), 0, 0, 0, 0, 1, 1);
    H.pixelCollision({ image: canvas }, { image: ctx });
    H.drawShape(ctx, H.circle(0, 0, 1));
    new H.World().draw(ctx);
    // @ts-expect-error a canvas is not its context
    H.drawShape(canvas, H.circle(0, 0, 1));
    // @ts-expect-error a library's image must be drawn on its canvas first
    H.Mask.from(await loadImage('ship.png'));`;
  project.write('canvas.mts', source);
  const flags = ['--strict', '--noEmit', '--skipLibCheck', '--module', 'node16', '--lib', libraries];
  expect(await project.runTool('tsc', ...flags, 'canvas.mts')).toBe('');
});
