// The module as text that gzips well. web/core/decode.ts reads this format.
//
// Opcodes, local indices, offsets and constants each repeat among themselves, so they go to separate streams. A state
// machine that loosely follows WebAssembly's instructions picks each byte's stream. It travels with the text, so where
// it misreads, as it does outside the code, only compression suffers.
//
// A byte is one character if it is among its stream's commonest, else a prefix and a character. Base64 would spread it
// over its neighbours' characters, which hides repeats from gzip.

// Printable ASCII that needs no escape in a string or in an inline script.
const SAFE = Array.from({ length: 94 }, (_, i) => String.fromCharCode(33 + i)).filter((c) => !'"\'`\\<$'.includes(c));
const [DIGITS, PREFIXES] = [SAFE.slice(0, -2).join(''), SAFE.slice(-2).join('')];

const [OPCODES, LOCALS, OFFSETS, INTEGERS, TARGETS, BLOBS] = [0, 1, 2, 3, 4, 5];
const STREAM_COUNT = 6;

/** Each state has the stream of its byte, and the state that follows for each value of it. The first is the start. */
function instructionStates() {
  const states = [{ stream: OPCODES }];
  const add = (stream, after) => states.push({ stream, after }) - 1;
  const number = (stream, then = 0) => {
    const own = add(stream, (byte) => (byte >= 128 ? own : then));
    return own;
  };
  // blobs[n] has n bytes to go.
  const blobs = [0];
  for (let left = 1; left <= 16; left++) blobs.push(add(BLOBS, () => blobs[left - 1]));
  const [local, integer, target, plain] = [LOCALS, INTEGERS, TARGETS, OPCODES].map((stream) => number(stream));
  const access = number(OPCODES, number(OFFSETS));
  const laneAccess = number(OPCODES, number(OFFSETS, plain));
  const byRanges = (ranges) => (byte) => ranges.find(([from, to]) => byte >= from && byte <= to)?.[2] ?? 0;
  const vector = add(
    OPCODES,
    byRanges([
      [0, 11, access],
      [12, 13, blobs[16]],
      [21, 34, plain],
      [84, 91, laneAccess],
      [92, 93, access],
      [128, 255, plain],
    ]),
  );
  states[0].after = byRanges([
    [0x02, 0x04, plain], // block, loop, if
    [0x0c, 0x0d, target], // br, br_if
    [0x10, 0x10, target], // call
    [0x20, 0x22, local],
    [0x23, 0x24, plain], // globals
    [0x28, 0x3e, access], // loads and stores
    [0x41, 0x42, integer],
    [0x43, 0x43, blobs[4]],
    [0x44, 0x44, blobs[8]],
    [0xfc, 0xfc, plain],
    [0xfd, 0xfd, vector],
  ]);
  return states;
}

const BYTES = Array.from({ length: 256 }, (_, byte) => byte);
const codeOf = (rank) => (PREFIXES[Math.floor(rank / DIGITS.length) - 1] ?? '') + DIGITS[rank % DIGITS.length];

export function encode(bytes) {
  const states = instructionStates();
  const streams = Array.from({ length: STREAM_COUNT }, () => []);
  let state = 0;
  for (const byte of bytes) {
    streams[states[state].stream].push(byte);
    state = states[state].after(byte);
  }
  const coded = streams.map((stream) => {
    const counts = BYTES.map(() => 0);
    for (const byte of stream) counts[byte]++;
    const commonest = new Set(BYTES.toSorted((a, b) => counts[b] - counts[a] || a - b).slice(0, DIGITS.length));
    const ranked = BYTES.toSorted((a, b) => commonest.has(b) - commonest.has(a));
    const codes = BYTES.map((byte) => codeOf(ranked.indexOf(byte)));
    return {
      isCommon: BYTES.map((byte) => Number(commonest.has(byte))).join(''),
      text: stream.map((byte) => codes[byte]).join(''),
    };
  });
  return {
    length: bytes.length,
    digits: DIGITS,
    prefixes: PREFIXES,
    streamOf: states.map(({ stream }) => stream),
    after: states.map(({ after }) => BYTES.map((byte) => DIGITS[after(byte)]).join('')).join(''),
    isCommon: coded.map(({ isCommon }) => isCommon),
    lengths: coded.map(({ text }) => text.length),
    text: coded.map(({ text }) => text).join(''),
  };
}
