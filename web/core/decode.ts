/** The format of scripts/build/encode.mjs, which tells why it is so. */
export interface Encoded {
  length: number;
  digits: string;
  prefixes: string;
  /** For each state, the stream that its byte comes from, and as 256 digits, the state after each byte. */
  streamOf: number[];
  after: string;
  /** For each stream, which bytes take one character, as 256 bits; and how much of the text is its. */
  isCommon: string[];
  lengths: number[];
  text: string;
}

export function decode({
  length,
  digits,
  prefixes,
  streamOf,
  after,
  isCommon,
  lengths,
  text,
}: Encoded): Uint8Array<ArrayBuffer> {
  // A byte's rank is the sum of these for its characters.
  const worth = new Uint8Array(128);
  const base = digits.length;
  for (let i = 0; i < base; i++) worth[digits.charCodeAt(i)] = i;
  for (let i = 0; i < prefixes.length; i++) worth[prefixes.charCodeAt(i)] = (i + 1) * base;

  const byRank = new Uint8Array(256 * lengths.length);
  const cursors = new Int32Array(lengths.length + 1);
  isCommon.forEach((bits, stream) => {
    for (let byte = 0, common = 0, rare = base; byte < 256; byte++)
      byRank[256 * stream + (bits[byte] === '1' ? common++ : rare++)] = byte;
    cursors[stream + 1] = cursors[stream] + lengths[stream];
  });

  const bytes = new Uint8Array(length);
  for (let i = 0, state = 0; i < length; i++) {
    const stream = streamOf[state];
    let rank = worth[text.charCodeAt(cursors[stream]++)];
    if (rank >= base) rank += worth[text.charCodeAt(cursors[stream]++)];
    const byte = (bytes[i] = byRank[256 * stream + rank]);
    state = worth[after.charCodeAt(256 * state + byte)];
  }
  return bytes;
}
