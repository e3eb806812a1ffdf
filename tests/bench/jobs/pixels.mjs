import { Mask, compositeCollision, drawShape, overlapArea, overlaps, pixelCollision } from 'hitmask';
import { compareCalls, compareOn, compareSizes } from '../lib/compare.mjs';
import { race } from '../lib/race.mjs';
import { spriteMasks, spritePairs, sprites, turning } from '../lib/sprites.mjs';
import * as peers from '../peers/pixels.mjs';

function workload(size, seed) {
  const images = sprites(size);
  const pairs = spritePairs(size, seed);
  const compare = (tests, targets) => compareOn(pairs, tests, targets);
  return { images, masks: images.map(({ image }) => Mask.from(image)), pairs, compare };
}

/** Sampling at pixel centres overlooks slivers, so a peer may miss where the exact test hits, but not the reverse. */
function checkAgreement(pairs, ours, peer, isExact) {
  const wrong = pairs.filter((pair) => (peer(pair) ? !ours(pair) : isExact && ours(pair)));
  if (wrong.length > 0) throw new Error(`${wrong.length} answers differ from the peer's`);
}

const wholePixel = (size, must, goal) => (seed) => {
  const { images, masks, pairs, compare } = workload(size, seed);
  const ours = ({ a, b, dx, dy }) => overlaps(masks[a], { shape: masks[b], x: dx, y: dy });
  const js = peers.bits(images, size);
  checkAgreement(pairs, ours, js, true);
  return compare(
    {
      ours,
      'JS bitmask': js,
      getImageData: peers.readBoth(images, size),
      'destination-in': peers.composite(images, size),
    },
    { 'JS bitmask': { must, goal } },
  );
};

const fractional = (size) => (seed) => {
  const { masks, compare } = workload(size, seed);
  const shifted = (by) => {
    return ({ a, b, dx, dy }) => overlaps(masks[a], { shape: masks[b], x: dx + by, y: dy - by });
  };
  return compare({ ours: shifted(0.37), 'own whole-pixel': shifted(0) }, { 'own whole-pixel': { must: 0.5 } });
};

const turned = (size, must, goal) => (seed) => {
  const { images, masks, pairs, compare } = workload(size, seed);
  const ours = (pair) => overlaps(masks[pair.a], turning(masks[pair.b], pair, size / 2));
  const js = peers.sampledRotated(images, size);
  checkAgreement(pairs, ours, js, false);
  return compare(
    { ours, 'JS bitmask': js, 'destination-in': peers.composite(images, size, true) },
    { 'JS bitmask': { must, goal } },
  );
};

function farApart(seed) {
  const { masks, compare } = workload(64, seed);
  const from = (x) => (pair) => overlaps({ shape: masks[pair.a], x }, turning(masks[pair.b], pair, 32));
  return compare({ ours: from(500), 'own when close': from(0) });
}

/** The canvas has no exact answer to these, so its turned test stands in as the cost of a read-back. */
const besideCanvas = (makeTest, targets) => (seed) => {
  const { images, masks, compare } = workload(64, seed);
  return compare(
    { ours: makeTest(masks, images), 'destination-in': peers.composite(images, 64, true) },
    { 'destination-in': targets },
  );
};

function fromImageData() {
  const [{ image }] = sprites(1024);
  const [ours, js] = [() => Mask.from(image).dispose(), () => peers.bitmask(image)];
  return [compareCalls('JS bitmask', ours, js, { must: 1.5, goal: 4 })];
}

/** The same small edits, each followed by a query that must see it, on a large mask and on a small one. */
function edits() {
  const [crater] = spriteMasks(32);
  const editing = (side) => {
    const terrain = new Mask(side, side);
    terrain.fillRect(0, 0, side, side);
    terrain.globalCompositeOperation = 'xor';
    return () => {
      for (let i = 0; i < 1000; i++) {
        const [x, y] = [(i * 37) % (side - 32), (i * 101) % (side - 32)];
        terrain.drawImage(crater, x, y);
        overlaps(terrain, { shape: crater, x, y, rotation: 1 });
      }
    };
  };
  const { large, small } = race({ large: editing(4096), small: editing(128) });
  return [{ peer: 'own on 128²', ms: large.ms / 1000, ratio: small.ratio, must: 0.5 }];
}

/** The same craters of the same hills, redrawn from a terrain of either size. */
function craters() {
  const ctx = new OffscreenCanvas(256, 256).getContext('2d', { willReadFrequently: true });
  const groundAt = (x) => 128 + 40 * Math.sin(x / 37) + 6 * Math.sin(x / 9);
  const [small, large] = [256, 2048].map((height) => {
    const terrain = new Mask(2 * height, height);
    for (let x = 0; x < terrain.width; x++) terrain.fillRect(x, groundAt(x), 1, height);
    return terrain;
  });
  const redraw = (terrain) => {
    const region = { x: 96, y: 96, width: 64, height: 64 };
    ctx.clearRect(region.x, region.y, region.width, region.height);
    drawShape(ctx, terrain, { region });
    // A canvas paints only once its pixels are needed.
    ctx.getImageData(0, 0, 1, 1);
  };
  return [compareSizes(redraw, { small, large, name: '512 x 256', allowed: 2 })];
}

export const jobs = {
  '64 px, whole-pixel offset': wholePixel(64, 3, 4),
  '256 px, whole-pixel offset': wholePixel(256, 6, 12),
  '64 px, fractional offset': fractional(64),
  '256 px, fractional offset': fractional(256),
  '64 px, turned': turned(64, 4, 8),
  '256 px, turned': turned(256, 9, 18),
  '64 px, turned, far apart': farApart,
  '64 px, turned, scaled and flipped': besideCanvas(
    (masks) =>
      ({ a, b, dx, dy, rotation }) =>
        overlaps(masks[a], {
          shape: masks[b],
          x: dx + 32,
          y: dy + 32,
          rotation,
          scaleX: -1.3,
          scaleY: 0.8,
          pivotX: 32,
          pivotY: 32,
        }),
  ),
  '64 px, turned, pixelCollision of bitmaps': besideCanvas(
    (_, images) =>
      ({ a, b, dx, dy, rotation }) =>
        pixelCollision(
          { image: images[a].bitmap },
          { image: images[b].bitmap, x: dx + 32, y: dy + 32, rotation, pivotX: 32, pivotY: 32 },
        ),
  ),
  '64 px, turned, compositeCollision': besideCanvas(
    (masks) => {
      const options = { into: new Mask(1, 1) };
      return (pair) => compositeCollision(masks[pair.a], turning(masks[pair.b], pair, 32), options);
    },
    { must: 45, goal: 100 },
  ),
  '64 px, turned, overlapArea': besideCanvas(
    (masks) => (pair) => overlapArea(masks[pair.a], turning(masks[pair.b], pair, 32)),
    { must: 20, goal: 50 },
  ),
  'Mask from 1024² ImageData': fromImageData,
  '32 px edit and test on 4096²': edits,
  'Redrawing 64 px of a 4096 x 2048 terrain': craters,
};
