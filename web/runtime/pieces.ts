// The build cuts a WebAssembly module into pieces, and an app's bundler keeps only those that the app can reach. This
// joins them into one module again, so a call from piece to piece is as direct and as fast as it was before the cut.
// Bytes are held as strings of one character each, which gzip better than base64.

/** Some function bodies, by their places in the code section. */
export type Piece = Record<number, string>;

/** What every app needs of a module. */
interface Skeleton {
  /** The bytes up to the code section's size, and those after its last body. */
  head: string;
  tail: string;
  functionCount: number;
  /** The functions that run when the module starts. */
  startUp: Piece;
}

/** Stands for each function that was left out: a size of 3, no locals, `unreachable`, `end`. */
const TRAP = '\x03\x00\x00\x0b';

const leb128 = (value: number): string =>
  value < 0x80 ? String.fromCharCode(value) : String.fromCharCode((value & 0x7f) | 0x80) + leb128(value >> 7);

function bytesOf(text: string): Uint8Array<ArrayBuffer> {
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  return bytes;
}

export function joinPieces(
  { head, tail, functionCount, startUp }: Skeleton,
  pieces: Iterable<Piece>,
): Uint8Array<ArrayBuffer> {
  const bodies = Object.assign(new Array<string>(functionCount).fill(TRAP), startUp, ...pieces) as string[];
  const code = leb128(functionCount) + bodies.join('');
  return bytesOf(head + leb128(code.length) + code + tail);
}
