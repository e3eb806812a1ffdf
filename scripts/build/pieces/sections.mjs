// The little of WebAssembly's binary format that cutting a module needs: where its function bodies lie.

const HEADER_BYTES = 8;
const CODE_SECTION = 10;

/** Cuts a module around its code section. `head` ends with that section's id, and each body starts with its size. */
export function cutAtFunctions(bytes) {
  let at = HEADER_BYTES;
  const readLeb128 = () => {
    for (let value = 0, shift = 0; ; shift += 7) {
      value |= (bytes[at] & 0x7f) << shift;
      if (bytes[at++] < 0x80) return value;
    }
  };
  const skipSized = () => {
    const size = readLeb128();
    at += size;
  };

  while (bytes[at++] !== CODE_SECTION) skipSized();
  const head = bytes.subarray(0, at);
  // The section's size comes before the count.
  readLeb128();
  const bodies = Array.from({ length: readLeb128() }, () => {
    const start = at;
    skipSized();
    return bytes.subarray(start, at);
  });
  return { head, bodies, tail: bytes.subarray(at) };
}
