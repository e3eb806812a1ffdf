import { Blend } from '../abi.generated.js';
import { call } from '../channel.js';
import * as core from '../core.generated.js';
import { makeAll, useThenRelease } from '../handle.js';
import { hiddenMask } from '../image/cache.js';
import { checkReadOptions } from '../image/options.js';
import { readSource } from '../image/read.js';
import { inspectSource } from '../image/source.js';
import { stageOne } from '../shape/operands.js';
import type { Region } from '../types.js';
import { type Frame, type Mesh, readFrames } from './atlas-json.js';

const CALLER = 'Mask.atlas';

function crop(handle: number, { x, y, width, height }: Region, pixelSize = 1): number {
  return call(CALLER, () => core.cropMask(handle, x, y, width, height, pixelSize));
}

/** Clears the pixels whose centres lie outside the mesh. They belong to the frames that were packed around it. */
function clipToMesh(handle: number, { pieces, transform, width, height }: Mesh): void {
  useThenRelease(
    call(CALLER, () => core.createMask(width, height, 1)),
    (stencil) => {
      for (const ring of pieces) {
        stageOne(CALLER, 'json', { shape: { kind: 'polygon', rings: [ring] }, transform });
        call(CALLER, () => core.paintOperand(stencil, Blend.over));
      }
      stageOne(CALLER, 'json', hiddenMask(stencil));
      call(CALLER, () => core.paintOperand(handle, Blend.in));
    },
  );
}

function cutFrame(atlas: number, { packed, quarterTurns, untrimmed, mesh }: Frame, pixelSize: number): number {
  const turn = (handle: number): number => call(CALLER, () => core.rotateMask(handle));
  let upright = crop(atlas, packed);
  for (let i = 0; i < quarterTurns; i++) upright = useThenRelease(upright, turn);
  return useThenRelease(upright, (handle) => {
    if (mesh) clipToMesh(handle, mesh);
    return crop(handle, untrimmed, pixelSize);
  });
}

/** Cuts an atlas into masks, and returns each frame's name and mask handle. */
export function cutAtlas(image: unknown, json: unknown, options: unknown): [string, number][] {
  const readOptions = checkReadOptions(CALLER, options);
  const source = inspectSource(CALLER, 'source', image);
  const frames = readFrames(json, readOptions.crop ?? source);
  const handles = useThenRelease(readSource(CALLER, source, readOptions), (atlas) =>
    makeAll(frames, (frame) => cutFrame(atlas, frame, readOptions.pixelSize)),
  );
  return frames.map(({ name }, index) => [name, handles[index]]);
}
