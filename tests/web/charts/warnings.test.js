import { afterEach, describe, expect, test, vi } from 'vitest';

const rows = [{ at: 1 }, null, { at: 2, size: 4 }];
afterEach(() => vi.restoreAllMocks());

/** What is logged when the job runs twice, in a fresh instance of the entry. */
async function warningsOf(entry, job) {
  vi.resetModules();
  const { beeswarm } = await entry();
  const warn = vi.spyOn(console, 'warn').mockImplementation(() => {});
  for (let time = 0; time < 2; time++) job(beeswarm);
  return warn.mock.calls.flat();
}

const main = () => import('../../../web/index.ts');

describe.each([
  ['hitmask', main],
  ['hitmask/swarm', () => import('../../../web/swarm.ts')],
])('beeswarm of %s', (_, entry) => {
  test("warns of a group that spills past another's baseline", async () => {
    const values = Array.from({ length: 40 }, (_, i) => (i < 30 ? 0 : 99));
    const apart = (gap) => (beeswarm) => beeswarm(values, { center: (value) => (value === 0 ? 0 : gap) });
    expect(await warningsOf(entry, apart(200))).toEqual([]);
    expect(await warningsOf(entry, apart(30))).toEqual([expect.stringContaining('spills past')]);
  });

  test('warns once of r, and does not use it', async () => {
    const job = (beeswarm) => expect(Math.abs(beeswarm([0, 0], { r: 9 }).y[1])).toBe(6);
    expect(await warningsOf(entry, job)).toEqual(['beeswarm: r is not an option. Use radius']);
  });

  test('warns once of each field that no row has', async () => {
    const options = { value: 'At', radius: 'r', center: 'group', previous: 'y' };
    expect(await warningsOf(entry, (beeswarm) => expect(beeswarm(rows, options).missing).toEqual([0, 1, 2]))).toEqual(
      Object.entries(options).map(
        ([name, key]) => `beeswarm: ${name} is "${key}", but no row has that field. The first is {at}`,
      ),
    );
  });

  test('is silent where nothing is wrong', async () => {
    const job = (beeswarm) => {
      beeswarm(rows, { value: 'at', radius: 'size', center: '40', r: 1 });
      beeswarm([], { value: 'at' });
      beeswarm([{ at: undefined }], { value: 'at' });
      beeswarm(['word'], { value: 'length' });
      beeswarm([new Proxy({}, { get: () => 5 })], { value: 'at' });
    };
    expect(await warningsOf(entry, job)).toEqual([]);
  });
});

test('a shape may be a missing field too', async () => {
  expect(await warningsOf(main, (beeswarm) => beeswarm(rows, { value: 'at', shape: 'icon' }))).toEqual([
    expect.stringContaining('shape is "icon"'),
  ]);
});
