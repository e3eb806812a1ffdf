// Bytes are embedded as strings of one character each. Bundlers print half of all characters as escapes, which gzip
// badly and parse slowly, so the commonest bytes get the characters that need none.

const ALL = Array.from({ length: 256 }, (_, code) => code);

/** Printable ASCII is cheapest, then the quotes and control codes that may need a short escape, then the rest. */
function costOf(code) {
  if (code >= 0x7f) return 3;
  if (/["'`$<\\\0\b\t\n\v\f\r]/.test(String.fromCharCode(code))) return 2;
  return code < 0x20 ? 1 : 0;
}

/** `alphabet` lists the byte that each character code stands for, and `literal` gives the source of an encoded string. */
export function alphabetFor(module) {
  const counts = ALL.map(() => 0);
  for (const byte of module) counts[byte]++;
  const commonestFirst = ALL.toSorted((a, b) => counts[b] - counts[a]);
  const cheapestFirst = ALL.toSorted((a, b) => costOf(a) - costOf(b));
  const codes = ALL.map((byte) => cheapestFirst[commonestFirst.indexOf(byte)]);
  return {
    alphabet: ALL.map((code) => codes.indexOf(code)),
    // In ASCII, which survives any server's idea of the encoding.
    literal: (bytes) =>
      JSON.stringify(Buffer.from(bytes.map((byte) => codes[byte])).toString('latin1')).replace(
        /[\x7f-\xff]/g,
        (character) => `\\x${character.charCodeAt(0).toString(16)}`,
      ),
  };
}
