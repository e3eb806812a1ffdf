import { describe, type Fields } from '../../runtime/check.js';
import { badField, textIn } from '../fields.js';

// Decodes the global tile ids of a layer or a chunk.

/** A browser inflates all of what it is given at once, to as much as a thousand times the size. */
const BYTES_PER_STEP = 2 ** 13;

export function toGid(value: unknown): number {
  const gid = typeof value === 'string' && /^\s*\d+\s*$/.test(value) ? Number(value) : value;
  if (typeof gid === 'number' && gid >>> 0 === gid) return gid;
  throw badField('a tile id', 'a whole number from 0 to 2^32 - 1', value);
}

function fromBase64(text: string): Uint8Array<ArrayBuffer> {
  try {
    const characters = atob(text);
    return new Uint8Array(characters.length).map((_, i) => characters.charCodeAt(i));
  } catch (cause) {
    throw new RangeError('its data is not valid base64', { cause });
  }
}

/** Stops as soon as there are more bytes than `limit`, and returns those so far. */
async function inflate(packed: Uint8Array<ArrayBuffer>, compression: string, limit: number): Promise<ArrayBuffer> {
  let fed = 0;
  const input = new ReadableStream<BufferSource>({
    pull(controller) {
      if (fed >= packed.length) controller.close();
      else controller.enqueue(packed.subarray(fed, (fed += BYTES_PER_STEP)));
    },
  });
  const reader = input.pipeThrough(new DecompressionStream(compression === 'gzip' ? 'gzip' : 'deflate')).getReader();
  const parts: Uint8Array<ArrayBuffer>[] = [];
  try {
    for (let length = 0; length <= limit;) {
      const { value } = await reader.read();
      if (!value) break;
      parts.push(value);
      length += value.length;
    }
    await reader.cancel();
  } catch (cause) {
    throw new RangeError(`its ${compression} data is damaged`, { cause });
  }
  return new Blob(parts).arrayBuffer();
}

function checkCount(found: number, count: number): void {
  if (found !== count) throw new RangeError(`its data must have ${count} tiles, but has ${found}`);
}

/** `layer` says how `data` is encoded. */
export async function readGids(layer: Fields, data: unknown, count: number): Promise<Uint32Array> {
  const [encoding, compression] = [textIn(layer, 'encoding', 'csv'), textIn(layer, 'compression', '')];
  const list = typeof data === 'string' && encoding === 'csv' ? data.trim().replace(/,$/, '').split(',') : data;
  if (Array.isArray(list)) {
    checkCount(list.length, count);
    return new Uint32Array(count).map((_, cell) => toGid(list[cell]));
  }
  if (typeof data !== 'string') throw badField('data', 'a list or text', data);
  if (encoding !== 'base64') throw badField('encoding', '"csv" or "base64"', encoding);
  if (!['', 'zlib', 'gzip'].includes(compression)) {
    throw new RangeError(
      `${describe(compression)} compression is not supported. In the map's properties, choose another tile layer format`,
    );
  }
  const bytes = fromBase64(data);
  const buffer = compression ? await inflate(bytes, compression, 4 * count) : bytes.buffer;
  if (compression && buffer.byteLength > 4 * count)
    throw new RangeError(`its data unpacks to more than ${count} tiles`);
  checkCount(buffer.byteLength / 4, count);
  // The file is little-endian, as WebAssembly's hosts are.
  return new Uint32Array(buffer);
}
