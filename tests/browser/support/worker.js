import { Mask, pixelCollision } from '../../../web/index.ts';

onmessage = async ({ data: url }) => {
  const mask = await Mask.load(url);
  const drawn = { x: 0, y: 0, width: 1, height: 1, draw: (ctx) => ctx.fillRect(0, 0, 1, 1) };
  postMessage({ bits: mask.toBits(), hit: pixelCollision(mask, drawn) });
};
