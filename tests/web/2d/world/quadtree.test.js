import { describe, expect, test } from 'vitest';
import { Quadtree } from '../../../../web/index.ts';
import { random } from '../../../support/random.mjs';

const box = (x, y, width, height = width) => ({ x, y, width, height });
const meet = (a, b) => a.x <= b.x + b.width && b.x <= a.x + a.width && a.y <= b.y + b.height && b.y <= a.y + a.height;

describe.each(['upper', 'multi', 'loose'])('a quadtree of strategy %s', (strategy) => {
  test.each([1, 2, 3, 4])('agrees with brute force, seed %i', (seed) => {
    const rand = random(seed);
    const whole = (most) => Math.floor(rand(0, most));
    const randomBox = () =>
      seed % 2
        ? box(whole(30), whole(30), whole(3), whole(3))
        : box(rand(0, 99) + (rand() < 0.05 ? 1e14 : 0), rand(0, 99), Math.exp(rand(-3, 4)));
    const tree = new Quadtree({ strategy, capacity: seed, looseness: 1 + seed / 3 });
    const boxes = new Map();
    for (let step = 0; step < 3000; step++) {
      const [item, action] = [whole(300), rand()];
      if (action < 0.4) {
        const place = randomBox();
        tree[boxes.has(item) && action < 0.2 ? 'update' : 'insert'](item, place);
        boxes.set(item, place);
      } else if (action < 0.5) {
        expect(tree.remove(item)).toBe(boxes.delete(item));
      } else if (action < 0.99) {
        const probe = randomBox();
        expect(tree.query(probe).sort()).toEqual([...boxes.keys()].filter((key) => meet(boxes.get(key), probe)).sort());
      } else {
        const all = [...boxes];
        const expected = all.flatMap(([a, boxA]) =>
          all.filter(([b, boxB]) => a < b && meet(boxA, boxB)).map(([b]) => `${a},${b}`),
        );
        expect(
          tree
            .pairs()
            .map((pair) => pair.sort((a, b) => a - b).join())
            .sort(),
        ).toEqual(expected.sort());
      }
      if (step === 1500) [tree, boxes].forEach((set) => set.clear());
    }
    expect(tree.size).toBe(boxes.size);
  });

  test('finds long rows and columns that crowd its cells, among small boxes', () => {
    const rand = random(5);
    const randomBox = (i) => box(rand(0, 99), rand(0, 99), i % 3 === 0 ? 80 : 0.1, i % 6 === 1 ? 80 : 0.1);
    const boxes = Array.from({ length: 600 }, (_, i) => randomBox(i));
    const tree = new Quadtree({ strategy });
    boxes.forEach((place, i) => tree.insert(i, place));
    const meeting = (probe) => [...boxes.keys()].filter((i) => meet(boxes[i], probe));
    for (const moves of [0, 3, 600]) {
      for (let i = 0; i < moves; i++) tree.update(i, (boxes[i] = randomBox(i + 1)));
      for (let i = 0; i < 60; i++) {
        const probe = randomBox(i);
        expect(tree.query(probe).sort((a, b) => a - b)).toEqual(meeting(probe));
      }
      expect(tree.pairs()).toEqual(boxes.flatMap((place, a) => meeting(place).flatMap((b) => (a < b ? [[a, b]] : []))));
    }
  });

  test('splits a full cell in four, down to its greatest depth', () => {
    const tree = new Quadtree({ strategy, capacity: 2, maxDepth: 2 });
    expect(tree.cells()).toEqual([]);
    for (let i = 0; i < 400; i++) tree.insert(i, box(10 * (i % 20), 10 * Math.floor(i / 20), 1));
    const cells = tree.cells();
    expect([0, 1, 2, 3].map((depth) => cells.filter((cell) => cell.depth === depth).length)).toEqual([1, 4, 16, 0]);
    for (const { width, depth } of cells) expect(width * 2 ** depth).toBeCloseTo(cells[0].width, 9);
  });
});

test('a negative size extends left or up, and any value is an item', () => {
  const tree = new Quadtree();
  tree.insert(undefined, box(10, 10, -5));
  expect([tree.query(box(5, 5, 0)), tree.query(box(11, 11, 5))]).toEqual([[undefined], []]);
});

test('bad input is refused, and changes nothing', () => {
  const tree = new Quadtree();
  tree.insert('a', box(0, 0, 1));
  expect(() => tree.update('b', box(0, 0, 1))).toThrow(
    new RangeError('quadtree.update: item must be in the quadtree, but got "b"'),
  );
  expect(() => tree.update('a', box(NaN, 0, 1))).toThrow('quadtree.update: box.x must be finite');
  expect(() => tree.insert('c', { x: 0, y: 0 })).toThrow('box.width must be a number');
  expect(() => new Quadtree({ looseness: 0.5 })).toThrow('looseness must be from 1');
  expect([tree.size, tree.query(box(0, 0, 1))]).toEqual([1, ['a']]);
  tree[Symbol.dispose]();
  expect(() => tree.query(box(0, 0, 1))).toThrow(new TypeError('quadtree.query: this quadtree was disposed'));
});
