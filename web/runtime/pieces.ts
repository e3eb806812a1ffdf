// The build cuts a WebAssembly module into pieces, and an app's bundler keeps only those that the app can reach. This
// joins them into one module again, so a call from piece to piece is as direct and as fast as it was before the cut.
// Bytes are held as strings of one character each, which gzip better than base64.

/** Some function bodies, by their places in the code section. */
export type Piece = Record<number, string>;

/** What every app needs of a module. */
interface Skeleton {
  /** The byte that each character code stands for. */
  alphabet: number[];
  /** The bytes up to the code section's size, and those after its last body. */
  head: string;
  tail: string;
  functionCount: number;
  /** The functions that run when the module starts. */
  startUp: Piece;
}

/** Stands for each function that was left out: a size of 3, no locals, `unreachable`, `end`. */
const TRAP = [3, 0, 0x00, 0x0b];

const leb128 = (value: number): number[] => (value < 0x80 ? [value] : [(value & 0x7f) | 0x80, ...leb128(value >> 7)]);

function decode(text: string, alphabet: number[]): Uint8Array<ArrayBuffer> {
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = alphabet[text.charCodeAt(i)];
  return bytes;
}

export function joinPieces(skeleton: Skeleton, pieces: Iterable<Piece>): Uint8Array<ArrayBuffer> {
  const { alphabet, head, tail, functionCount, startUp } = skeleton;
  const encode = (bytes: number[]): string => String.fromCharCode(...bytes.map((byte) => alphabet.indexOf(byte)));
  const bodies = Object.assign(new Array<string>(functionCount).fill(encode(TRAP)), startUp, ...pieces) as string[];
  const code = encode(leb128(functionCount)) + bodies.join('');
  return decode(head + encode(leb128(code.length)) + code + tail, alphabet);
}
