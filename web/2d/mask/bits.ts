import { tagOf, wrongType } from '../../runtime/check.js';
import { call, TRANSFER_BYTES, views } from '../channel.js';
import * as core from '../core.generated.js';
import { fillOrRelease } from '../handle.js';
import { forEachTile } from '../image/regions.js';
import type { Size } from '../types.js';

// The format of toBits() and fromBits(): rows from the top, each padded to whole bytes, lowest bit leftmost.

const bytesPerRow = (width: number): number => Math.ceil(width / 8);

/** Visits bands of rows that fit the transfer buffer, giving each band's range of rows and its range of bytes. */
function forEachBand(size: Size, visit: (top: number, bottom: number, begin: number, end: number) => void): void {
  const stride = bytesPerRow(size.width);
  forEachTile({ x: 0, y: 0, width: stride, height: size.height }, stride, TRANSFER_BYTES, ({ y, height }) => {
    visit(y, y + height, y * stride, (y + height) * stride);
  });
}

export function importBits(caller: string, bytes: Uint8Array, size: Size, pixelSize: number): number {
  if (!ArrayBuffer.isView(bytes) || !tagOf(bytes).startsWith('Uint8'))
    throw wrongType(caller, 'bytes', 'a Uint8Array', bytes);
  const expected = bytesPerRow(size.width) * size.height;
  if (bytes.length !== expected) {
    throw new RangeError(
      `${caller}: bytes must have length ${expected} for ${size.width} x ${size.height} pixels, but has ${bytes.length}`,
    );
  }
  return fillOrRelease(
    call(caller, () => core.createMask(size.width, size.height, pixelSize)),
    (handle) => {
      forEachBand(size, (top, bottom, begin, end) => {
        views().transfer.set(bytes.subarray(begin, end));
        call(caller, () => core.importBits(handle, top, bottom));
      });
    },
  );
}

export function exportBits(caller: string, handle: number, size: Size): Uint8Array {
  const bytes = new Uint8Array(bytesPerRow(size.width) * size.height);
  forEachBand(size, (top, bottom, begin, end) => {
    call(caller, () => core.exportBits(handle, top, bottom));
    bytes.set(views().transfer.subarray(0, end - begin), begin);
  });
  return bytes;
}
