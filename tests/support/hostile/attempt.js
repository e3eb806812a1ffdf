// Making one spoiled call, and judging what comes of it. Whatever is wrong is thrown.
import * as H from '../../../web/index.ts';
import { spoil } from './spoil.js';
import { findMember, nameOf, objectsOf, textOf, use } from './use.js';
import { Planted } from './values.js';

const isBody = (value) => value.constructor?.name.endsWith('Body');

/** `names` is a pattern for what the message must start with. */
function checkError(error, names) {
  if (error instanceof Planted) return;
  const isClear = error?.constructor === TypeError || error?.constructor === RangeError;
  if (!isClear || !new RegExp(`^(${names}): `).test(error.message))
    throw new Error(`Not an error of ${names}: ${String(error?.message ?? JSON.stringify(error))}`, { cause: error });
}

/** Looks for NaN, and gives the kit whatever must be disposed. */
function checkAnswer(k, answer, path) {
  if (Number.isNaN(answer)) throw new Error(`${path} is NaN`);
  if (typeof answer !== 'object' || answer === null || isBody(answer)) return;
  if (answer.dispose) return void k.own(answer);
  if (answer.missing) {
    const { missing, overflowed = [], hidden = [], x, y, rotation = [] } = answer;
    const unplaced = new Set([...missing, ...overflowed, ...hidden]);
    const placed = [x, y, rotation].map((column) => column.filter((_, row) => !unplaced.has(row)));
    return checkAnswer(k, { ...answer, missing: null, x: placed[0], y: placed[1], rotation: placed[2] }, path);
  }
  if (ArrayBuffer.isView(answer)) return checkAnswer(k, answer.find(Number.isNaN), `${path}[]`);
  for (const key of Object.keys(answer))
    checkAnswer(k, answer[key], Array.isArray(answer) ? `${path}[]` : `${path}.${key}`);
}

/** Calls that use what the spoiled one made or changed. They may be refused too, but only clearly. */
function sequels(k, answer) {
  const { bounds, contact, distance, raycast } = k.library;
  const shapes = [answer, ...k.owned].filter((shape) => shape?.kind && (shape === answer || shape.dispose));
  const values = [1, 2, 2, 3];
  const frame = { width: 50, height: 50, marginTop: 0, marginRight: 0, marginBottom: 0, marginLeft: 0 };
  const channels = { x: { value: values }, y: { value: values } };
  const other = k.own(new k.constructor(4));
  return [
    ...shapes.slice(0, 2).flatMap((shape) => [() => bounds(shape), () => contact(shape, other.leaf())]),
    ...k.worlds.flatMap(({ world, bodies: [a, b] }) => [
      () => world.detect().indices,
      () => world.raycastAll(other.ray()),
      () => world.query(other.leaf()),
      () => [distance(a, b), raycast(b, other.ray())],
      () => world.move?.(a, 3, 4),
    ]),
    ...k.owned
      .filter((object) => object instanceof H.Quadtree)
      .map((tree) => () => [tree.pairs().length, tree.cells()]),
    () => k.force?.(1),
    () => answer?.initializer?.call({}, [], [[0, 1, 2, 3]], channels, {}, frame, {}).channels,
  ];
}

function checkStillWorks({ library }) {
  const ball = (x) => (library === H ? H.circle(x, 0, 1) : library.sphere([x, 0, 0], 1));
  const pair = library.compound([ball(0), ball(10)]);
  const gap = library.distance(pair, ball(5));
  pair.dispose();
  if (gap !== 3) throw new Error(`The next call gave a distance of ${gap} for 3`);
}

/** Returns 'answered' or 'refused', or a promise of that if the call gives one. */
export function attempt(group, key, seed, spoiling) {
  const k = new group.Kit(seed);
  const call = { receiver: group.receiver(k), isUnderWay: false };
  call.args = group.members[key](k);
  const member = findMember(call.receiver, key);
  const names = `${key === 'teleport' ? 'body.x|body.y|body.rotation|' : ''}(new )?${nameOf(group, key).replace(/\[.*/, '')}(\\.[xyzw])?|${group.owner === 'forceCollide' ? group.owner : '$'}`;
  const valid = { receiver: call.receiver, args: group.members[key](k) };
  k.callAgain = () => {
    try {
      if (key !== 'load') checkAnswer(k, use(member, key, valid), 'the inner answer');
    } catch (error) {
      checkError(error, names);
    }
  };

  const mayMeddle = spoiling.some(({ mischief }) => mischief);
  const objects = objectsOf(k);
  const before = mayMeddle || textOf(k.library, objects);
  spoil(k, call, spoiling);

  function finish(outcome, answer) {
    call.isUnderWay = false;
    // `spread` gives NaN for a missing row.
    if (outcome === 'answered' && !['children', 'spread'].includes(key) && !answer?.initializer)
      checkAnswer(k, answer, 'the answer');
    for (const sequel of sequels(k, answer)) {
      let later;
      try {
        later = sequel();
      } catch (error) {
        checkError(error, '[a-zA-Z.]+');
      }
      checkAnswer(k, later, `afterwards, ${sequel}`);
    }
    k.dispose();
    checkStillWorks(k);
    return outcome;
  }

  function refused(error) {
    call.isUnderWay = false;
    checkError(error, names);
    if (!mayMeddle && before !== textOf(k.library, objects))
      throw new Error(`Something changed, in spite of: ${error.message}`);
    return finish('refused');
  }

  let answer;
  try {
    call.isUnderWay = true;
    answer = use(member, key, call);
  } catch (error) {
    return refused(error);
  }
  return key === 'load' ? answer.then((mask) => finish('answered', mask), refused) : finish('answered', answer);
}
