// The count of bytes in use is not public, so these jobs run the source and not the package.
import { core } from '../../../web/core/instance.ts';
import { Mask, overlaps } from '../../../web/index.ts';

const SMALL_CONSTANT = 512;

const maskMemory = (width, height) => () => {
  new Mask(1, 1).dispose();
  const before = core().bytesInUse();
  const mask = new Mask(width, height);
  mask.invert();
  overlaps(mask, { shape: mask, rotation: 1 });
  const bytes = core().bytesInUse() - before;
  const allowed = (3 * width * height) / 8 + SMALL_CONSTANT;
  const cost = `${((8 * bytes) / (width * height)).toFixed(2)} bit/px`;
  return [{ peer: `3 bit/px + ${SMALL_CONSTANT} B`, cost, ratio: allowed / bytes, must: 1 }];
};

export const jobs = Object.fromEntries(
  [
    [16, 16],
    [64, 64],
    [100, 100],
    [2048, 2048],
    [4096, 32],
    [32, 4096],
  ].map(([width, height]) => [`Memory of a ${width} x ${height} mask`, maskMemory(width, height)]),
);
