/** Undoes the encoding of scripts/build/embed.mjs: each byte value has a code of one or two ASCII characters. */
export function decode({
  length,
  codes,
  text,
}: {
  length: number;
  codes: string[];
  text: string;
}): Uint8Array<ArrayBuffer> {
  const isPrefix = new Uint8Array(128);
  const byteOf = new Uint8Array(128 * 128);
  codes.forEach((code, byte) => {
    const first = code.charCodeAt(0);
    isPrefix[first] = code.length - 1;
    byteOf[code.length === 1 ? first : first * 128 + code.charCodeAt(1)] = byte;
  });

  const bytes = new Uint8Array(length);
  for (let i = 0, at = 0; i < length; i++) {
    const first = text.charCodeAt(at++);
    bytes[i] = byteOf[isPrefix[first] ? first * 128 + text.charCodeAt(at++) : first];
  }
  return bytes;
}
