/* global compare, example, rows */
import { deviation, sum } from 'd3';
import { expect, test } from 'vitest';
import { BLOCKS } from './examples/manual.js';
import { useExamples } from './examples/run.js';

const runExample = useExamples();

/** The recipe under that heading, as it is printed. */
const recipe = (title) => BLOCKS.find(({ file, heading }) => file === 'docs/recipes.md' && heading === title).code;

/** The same with one more import, which the test then finds in `example`. */
const importing = (code, name, from) => `${code}import { ${name} } from '${from}';`;

/** They are applied in turn to a sprite in a container that is itself moved, turned and scaled. */
const POSES = [
  { origin: [0, 0], scale: [1, 1], rotation: 0 },
  { origin: [0.5, 0.5], scale: [2, 1.25], rotation: 0.7 },
  { origin: [0.2, 0.9], scale: [-1.5, 1.5], rotation: -2.3 },
  { origin: [0.8, 0.3], scale: [1.5, 2], rotation: 0.4, flip: [true, false] },
  { origin: [0.1, 0.7], scale: [1.5, -1], rotation: 1.9, flip: [true, true] },
];

/** Runs in the page: compares a placed shape with a canvas that shows one white sprite on black. */
function defineComparison() {
  globalThis.compare = (placed, canvas) => {
    const { width, height } = canvas;
    const ctx = new OffscreenCanvas(width, height).getContext('2d');
    ctx.drawImage(canvas, 0, 0);
    const { data } = ctx.getImageData(0, 0, width, height);
    const counts = { drawn: 0, wrong: 0 };
    for (let i = 0; i < width * height; i++) {
      const [isDrawn, x, y] = [data[4 * i] > 127, (i % width) + 0.5, Math.floor(i / width) + 0.5];
      const isSolidAt = ([dx, dy]) => example.contains(placed, x + dx, y + dy);
      counts.drawn += isDrawn;
      // Smoothing rounds the corners, so a pixel may go either way if the outline crosses it.
      const spots = [
        [0, 0],
        [-0.5, -0.5],
        [0.5, -0.5],
        [-0.5, 0.5],
        [0.5, 0.5],
      ];
      counts.wrong += spots.every((spot) => isSolidAt(spot) !== isDrawn);
    }
    return counts;
  };
}

function expectAgreement(results, count) {
  expect(results).toHaveLength(count * POSES.length);
  expect(results.filter(({ drawn, wrong }) => drawn < 100 || wrong > 0)).toEqual([]);
}

test('PixiJS: the shape is what is drawn, for atlas frames and whole images in any pose', async () => {
  const page = await runExample(importing(recipe('PixiJS'), 'contains', 'hitmask'));
  await page.evaluate(defineComparison);
  const results = await page.evaluate(async (poses) => {
    const { Assets, app, sheet, ship, rock, placed, addAtlas } = example;
    const dense = await Assets.load('dense.json');
    addAtlas(dense);
    const textures = [...Object.values(sheet.textures), dense.textures.sideways, await Assets.load('rock.png')];
    app.stop();
    rock.visible = false;
    app.stage.updateTransform({ x: 90, y: -20, rotation: 0.3, scaleX: 0.9, scaleY: 1.1, skewX: 0.1 });
    return textures.flatMap((texture) =>
      poses.map(({ origin, scale, rotation }) => {
        Object.assign(ship, { texture, rotation, x: 170, y: 120 });
        ship.anchor.set(...origin);
        ship.scale.set(...scale);
        // Before the engine draws, since a game asks after moving and before drawing.
        const shape = placed(ship);
        app.render();
        return { frame: texture.label, rotation, ...compare(shape, app.canvas) };
      }),
    );
  }, POSES);
  expectAgreement(results, 5);
});

test.each(['WEBGL', 'CANVAS'])('Phaser, by %s: the same, for sheets too, and with flips', async (renderer) => {
  const code = recipe('Phaser').replace('Phaser.AUTO', `Phaser.${renderer}`);
  const page = await runExample(importing(code, 'contains', 'hitmask'));
  await page.evaluate(defineComparison);
  await page.waitForFunction(() => example.game.scene.scenes[0]?.rock?.alpha === 0.5);
  const results = await page.evaluate(async (poses) => {
    const { game, placed } = example;
    const [scene] = game.scene.scenes;
    const { ship, rock } = scene;
    const once = (emitter, event, read) => new Promise((resolve) => emitter.once(event, () => resolve(read?.())));
    scene.load.image('rock', 'rock.png').spritesheet('sheet', 'sheet.png', { frameWidth: 64 }).start();
    await once(scene.load, 'complete');
    rock.visible = false;
    scene.add.container(90, -20, [ship]).setRotation(0.3).setScale(0.9, 1.1);
    const all = [];
    for (const frame of [['sprites', 'ship'], ['sprites', 'rock'], ['sheet', 1], ['rock']]) {
      for (const { origin, scale, rotation, flip = [false, false] } of poses) {
        ship
          .setTexture(...frame)
          .setPosition(170, 120)
          .setRotation(rotation);
        ship
          .setOrigin(...origin)
          .setScale(...scale)
          .setFlip(...flip);
        const shape = placed(ship);
        all.push({ frame, rotation, ...(await once(game.events, 'postrender', () => compare(shape, game.canvas))) });
      }
    }
    return all;
  }, POSES);
  expectAgreement(results, 4);
});

/** Where the browser has laid out each of those elements. */
const boxesOf = (page, selector) =>
  page.locator(selector).evaluateAll((all) => all.map((each) => each.getBoundingClientRect().toJSON()));

const leastGap = (boxes, gapOf) => Math.min(...boxes.flatMap((a, i) => boxes.slice(0, i).map((b) => gapOf(a, b))));
const gapOfDots = (a, b) => Math.hypot(a.x - b.x, a.y - b.y) - a.width;
const gapOfBoxes = (a, b) => Math.max(a.left - b.right, b.left - a.right, a.top - b.bottom, b.top - a.bottom);

test('d3: each dot is at its value, in its band, and its padding from the nearest', async () => {
  const page = await runExample(recipe('d3: a swarm'));
  const dots = await boxesOf(page, 'circle');
  const [frame] = await boxesOf(page, 'svg');
  const wanted = await page.evaluate(() =>
    rows.map(({ mass, species }) => ({ x: example.x(mass), top: example.y(species), height: example.y.bandwidth() })),
  );
  expect(dots).toHaveLength(150);
  for (const [i, { x, top, height }] of wanted.entries()) {
    expect(dots[i].x + dots[i].width / 2 - frame.x).toBeCloseTo(x, 2);
    expect(dots[i].top - frame.y).toBeGreaterThan(top - 0.01);
    expect(dots[i].bottom - frame.y).toBeLessThan(top + height + 0.01);
  }
  expect(leastGap(dots, gapOfDots)).toBeCloseTo(1, 1);
});

test('d3: the labels end up apart, and closer than circles round them could', async () => {
  const labels = await boxesOf(await runExample(recipe('d3: labels that keep apart')), 'text');
  expect(labels).toHaveLength(30);
  expect(leastGap(labels, gapOfBoxes)).toBeGreaterThan(0);
  expect(leastGap(labels, (a, b) => Math.hypot(a.x - b.x, a.y - b.y))).toBeLessThan(0.7 * labels[0].width);
});

test("Plot: the dots keep their padding, and lie closer together than with Plot's dodge", async () => {
  const code = recipe('Observable Plot');
  const ours = await boxesOf(await runExample(code), 'circle');
  const theirs = await boxesOf(await runExample(code.replace("'hitmask/plot'", "'@observablehq/plot'")), 'circle');
  const facetsOf = (dots) => [0, 50, 100].map((first) => dots.slice(first, first + 50));
  const spread = (dots) => sum(facetsOf(dots), (facet) => deviation(facet, ({ y }) => y));
  expect(ours).toHaveLength(150);
  expect(ours.map(({ x }) => x)).toEqual(theirs.map(({ x }) => x));
  expect(leastGap(ours, gapOfDots)).toBeCloseTo(1, 1);
  expect(spread(ours)).toBeLessThan(spread(theirs));
});

test("three.js: rays hit a posed mesh where three's own do", async () => {
  const page = await runExample(recipe('three.js'));
  const pairs = await page.evaluate(() => {
    const { Group, Raycaster, Vector3 } = example.THREE;
    const { knot, placed, raycast } = example;
    new Group().add(knot).rotateX(0.6).scale.set(1, 1.5, 0.8);
    knot.rotateY(1).position.set(0.3, -0.2, 0);
    // Copied before three.js has updated its matrices, as it would for the next frame.
    const { shape, transform } = placed(knot);
    const early = { shape, transform: transform.clone() };
    knot.parent.updateMatrixWorld();
    return Array.from({ length: 400 }, (_, i) => {
      const caster = new Raycaster(new Vector3((i % 20) / 5 - 2, Math.floor(i / 20) / 5 - 2, 9), new Vector3(0, 0, -1));
      return [raycast(early, caster.ray), caster.intersectObject(knot)[0]].map((hit) => hit?.distance ?? -1);
    });
  });
  expect(pairs.filter(([, theirs]) => theirs > 0).length).toBeGreaterThan(100);
  expect(pairs.filter(([ours, theirs]) => Math.abs(ours - theirs) > 1e-6)).toEqual([]);
});
