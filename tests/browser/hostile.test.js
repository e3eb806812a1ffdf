// The spoiled calls of tests/web/hostile.test.js that read or paint a canvas, with real ones.
import { expect, test } from 'vitest';
import { Mask } from '../../web/index.ts';
import { attempt } from '../support/hostile/attempt.js';
import { GROUPS } from '../support/hostile/calls.js';
import { checkMember } from '../support/hostile/check.js';
import { Kit2D } from '../support/hostile/kit.js';
import { membersOf } from '../support/hostile/use.js';
import { canvasOf, context } from './support/canvas.js';

const WITH_A_CANVAS =
  /^(Mask\.(from|render|sheet|atlas|drawImage|...ImageData)|\w+Collision|text|drawShape|world\.draw)$/;
const blob = await canvasOf(['#..#', '.##.']).convertToBlob();

class CanvasKit extends Kit2D {
  context = () => context(16, 16);

  image() {
    const canvas = canvasOf(this.rows());
    return this.made(
      () => canvas,
      () => canvas.getContext('2d'),
      () => canvas.getContext('2d').getImageData(0, 0, 9, 6),
      () => canvas.transferToImageBitmap(),
    );
  }

  sprite() {
    return this.rand() < 0.3 ? { ...this.region(), draw: (ctx) => ctx.fillRect(-3, -3, 6, 6) } : super.sprite();
  }
}

/** Only its options are spoiled, since any text for a source would be fetched. */
const load = {
  owner: 'Mask',
  receiver: () => ({ load: (options) => Mask.load(blob, options) }),
  members: { load: (k) => [k.reading()] },
};

test.each([...membersOf(GROUPS.hitmask).filter(([name]) => WITH_A_CANVAS.test(name)), ...membersOf([load])])(
  '%s answers or refuses clearly, and the next call works',
  async (_, given, key) => {
    const group = { ...given, Kit: CanvasKit };
    expect(await attempt(group, key, 1, [])).toBe('answered');
    await checkMember(group, key, { seed: 1, runs: 25 });
  },
);
