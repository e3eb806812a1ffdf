/** Two sprites of 64 pixels, side by side. Neither is like its mirror image. */
export function sheetCanvas() {
  const canvas = Object.assign(document.createElement('canvas'), { width: 128, height: 64 });
  const ctx = canvas.getContext('2d');
  ctx.fill(new Path2D('M6 8H46V20H20V44H30V56H6z M70 4H120V60H104V30H70z'));
  return canvas;
}

const entry = (x, y, w, h, more) => ({
  frame: { x, y, w, h },
  trimmed: true,
  spriteSourceSize: { x: 9, y: 15, w, h },
  sourceSize: { w: 72, h: 80 },
  ...more,
});

export const FRAMES = {
  trimmed: entry(6, 8, 40, 48),
  rotated: entry(6, 8, 48, 40, { rotated: true }),
  pivoted: entry(70, 4, 50, 56, { pivot: { x: 0.25, y: 0.75 } }),
};
