import * as H from 'hitmask';
import { blobOf, pointsOf, poseOf, rayOf, shapesOf } from './figures.js';
import { eventsOf, listOf, pairsOf } from './lists.js';

export function* masks(rand) {
  const data = Uint8ClampedArray.from(listOf(4 * 50 * 40, () => rand(0, 256)));
  const mask = H.Mask.from({ width: 50, height: 40, data }, { threshold: 180 });
  for (const operation of ['source-over', 'xor', 'destination-out', 'source-atop', 'destination-over']) {
    mask.globalCompositeOperation = operation;
    mask.drawImage(blobOf(rand), rand(-5, 9), rand(-5, 9), rand(20, 60), rand(20, 60));
    for (const shape of shapesOf(rand)) mask.draw({ shape, ...poseOf(rand, 40) });
    yield [mask.clone(), mask.count(), mask.centroid(), mask.islands(), mask.downsample(3)];
    yield [mask.dilate(rand(1, 3)), mask.erode(rand(1, 2)), mask.outline(), mask.outline({ tolerance: rand(0.5, 2) })];
    const [a, b] = [mask, blobOf(rand)].map((shape) => ({ shape, ...poseOf(rand) }));
    yield [H.pixelCollision(a, b), H.compositeCollision(a, b)];
  }
}

export function* queries(rand) {
  for (const pair of listOf(3, () => pairsOf(shapesOf(rand))).flat()) {
    const [a, b] = pair.map((shape) => ({ shape, ...poseOf(rand) }));
    yield [H.overlaps, H.contact, H.distance, H.closestPoints, H.overlapArea].map((query) => query(a, b));
    yield [H.area(a), H.bounds(a), H.contains(a, b.x, b.y), H.raycast(a, rayOf(rand))];
    yield [0, rand(-2, 2)].map((rotation) => H.sweep(a, { dx: b.x - a.x, dy: b.y - a.y, rotation }, b));
  }
  for (const pair of pairsOf(listOf(8, () => H.fitHull(pointsOf(rand, 10))))) {
    const [a, b] = pair.map((shape) => ({ shape, ...poseOf(rand) }));
    yield [H.intersection(a, b), H.separatingAxis(a, b)];
  }
}

export function* fits(rand) {
  const placed = shapesOf(rand).map((shape) => ({ shape, ...poseOf(rand) }));
  for (const source of [pointsOf(rand, 500), ...placed]) {
    yield [H.fitHull, H.fitRect, H.fitCapsule, H.fitBest, H.fitHitbox, H.fitFootprint].map((fit) => fit(source));
    yield ['calipers', 'pca'].map((method) => H.fitOrientedRect(source, { method }));
    yield ['welzl', 'box', 'centroid'].map((method) => H.fitCircle(source, { method }));
    yield [H.fitDop(source, 12), H.fitConvexParts(source, { maxParts: 4 })];
  }
  const trees = placed.map((source) => H.fitHierarchy(source, { bounds: 'best' }));
  yield [trees, pairsOf(trees).map(([a, b]) => H.refine(a, b, { maxTests: 20 }))];
}

export function* worlds(rand) {
  for (const options of [{}, { broadPhase: 'quadtree-loose', bounds: 'dop' }]) {
    const [world, shapes] = [new H.World(options), shapesOf(rand)];
    const bodies = listOf(300, (i) =>
      world.add(shapes[i % shapes.length], { ...poseOf(rand, 300), isStatic: i >= 200, isFast: i % 17 === 0 }),
    );
    for (let frame = 0; frame < 8; frame++) {
      const drifted = (key, most) => bodies.slice(0, 200).map((body) => body[key] + rand(-most, most));
      world.setPoses({ x: drifted('x', 5), y: drifted('y', 5), rotation: drifted('rotation', 0.2) });
      yield [eventsOf(world.detect()), world.stats.boundTests, world.stats.exactTests];
      const [x, y, dx, dy] = [rand(-300, 300), rand(-300, 300), rand(-40, 40), rand(-40, 40)];
      yield [world.query(H.circle(x, y, 50)), world.pick(x, y), world.nearest(x, y)];
      yield [world.raycast(rayOf(rand, 300)), world.raycastAll(rayOf(rand, 300))];
      yield world.sweep(H.circle(x, y, 3), { dx, dy });
      yield [world.move(bodies[frame + 2], dx, dy, { stepHeight: 2 }), world.separate(bodies[frame + 13])];
      yield [
        world.move(bodies[frame + 30], dx, dy, { maxSlope: 1, snap: 3 }),
        world.push(bodies[frame + 200], dx, dy, { rotation: 0.1 }),
      ];
    }
  }
}

export function* tilemaps(rand) {
  const tiles = listOf(400, (i) =>
    i >= 380 || rand(0, 1) < 0.15 ? Math.floor(rand(0, 8)) * 2 ** 29 + (i % 3) + 1 : 0,
  );
  const shapes = [null, H.rect(0, 0, 16, 16), H.polygon([0, 16, 16, 4, 16, 16]), H.circle(8, 8, 6)];
  const [map, world] = [H.tilemap(tiles, { columns: 20, tileWidth: 16, shapes }), new H.World()];
  world.add(map, { isStatic: true });
  yield world.raycastMany(listOf(800, (i) => (i % 4 < 2 ? rand(0, 320) : rand(-1, 1))));
  for (const shape of shapesOf(rand)) {
    const body = world.add(shape, { x: rand(0, 320), y: rand(0, 200) });
    yield [H.contact(map, body), H.normalAt(map, body.x, body.y, 20), world.separate(body)];
    yield listOf(10, () => world.move(body, rand(-9, 9), 9, { stepHeight: 4, snap: 4 }));
    world.remove(body);
  }
}

export function* quadtrees(rand) {
  const box = (side) => ({ x: rand(0, 500), y: rand(0, 500), width: rand(0, side), height: rand(0, side) });
  for (const strategy of ['upper', 'multi', 'loose']) {
    const tree = new H.Quadtree({ strategy });
    for (let i = 0; i < 400; i++) tree.insert(i, box(20));
    for (let i = 0; i < 400; i += 3) tree.update(i, box(40));
    for (let i = 0; i < 400; i += 7) tree.remove(i);
    yield [tree.pairs(), tree.query(box(200)), tree.cells()];
  }
}
