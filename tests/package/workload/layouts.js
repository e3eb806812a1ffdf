import { beeswarm, circle, pack, path, placeLabels, spread } from 'hitmask';
import { forceCollide } from 'hitmask/d3';
import { blobOf, shapesOf } from './figures.js';
import { listOf } from './lists.js';

export function* swarms(rand) {
  const values = listOf(600, () => rand(0, 200) + rand(0, 200));
  const shapes = shapesOf(rand).slice(2);
  const kinds = [
    { radius: 2 },
    { radius: values.map(() => rand(1, 5)), priority: 'random', seed: 7, padding: 0.5 },
    { center: (_, i) => 60 * (i % 3), side: 'positive', priority: (a, b) => Math.floor(a / 20) - Math.floor(b / 20) },
    { band: 40, overflow: 'shrink', obstacles: [circle(200, 0, 9)] },
    { value: (value) => 20 * Math.floor(value / 20), tolerance: 8, previous: values, settle: 50 },
    { shape: (_, i) => shapes[i % shapes.length], axis: 'y' },
  ];
  for (const method of ['compact', 'swarm', 'quasirandom', 'hex']) {
    for (const kind of kinds) yield beeswarm(values.slice(0, kind.shape ? 80 : undefined), { method, ...kind });
  }
}

export function* labels(rand) {
  const within = path('M0 150A150 120 20 1 1 300 150Q150 400 0 150z');
  const marks = { x: () => rand(0, 300), y: () => rand(0, 300), width: () => rand(9, 40), height: 9 };
  yield [within, placeLabels({ length: 300 }, { ...marks, within, reach: 12 })];
  yield spread(
    listOf(30, () => rand(0, 300)),
    { size: 9, min: 0 },
  );
  const shapes = shapesOf(rand);
  yield pack({ length: 80 }, { shape: (_, i) => shapes[i % shapes.length], within, rotations: [0, 1], padding: 1 });
}

export function* forces(rand) {
  for (const force of [forceCollide(() => rand(2, 6)).iterations(2), forceCollide().shape(blobOf(rand))]) {
    // The first two coincide, so that they need a nudge.
    const at = (index) => (index < 2 ? 50 : rand(0, 200));
    const nodes = listOf(120, (index) => ({ index, x: at(index), y: at(index), vx: 0, vy: 0 }));
    force.initialize(nodes, rand);
    for (let tick = 0; tick < 10; tick++) {
      force(1);
      for (const node of nodes) Object.assign(node, { x: node.x + node.vx, y: node.y + node.vy, vx: 0, vy: 0 });
    }
    yield nodes;
  }
}
