const join = (...parts) => Uint8Array.from(parts.flatMap((part) => [...part]));
const ascii = (text) => new TextEncoder().encode(text);

/** Big-endian 32-bit numbers, as bytes. */
export const words = (...numbers) => numbers.flatMap((n) => [24, 16, 8, 0].map((shift) => (n >>> shift) & 255));

function crc32(bytes) {
  let crc = ~0;
  for (const byte of bytes) {
    crc ^= byte;
    for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0);
  }
  return ~crc;
}

function chunk([type, data]) {
  const body = join(ascii(type), data);
  return join(words(data.length), body, words(crc32(body)));
}

async function deflate(bytes) {
  const stream = new Blob([bytes]).stream().pipeThrough(new CompressionStream('deflate'));
  return new Uint8Array(await new Response(stream).arrayBuffer());
}

/** The data of an iCCP chunk: a small ICC profile with the primaries and gamma of Adobe RGB. */
export async function wideGamutProfile() {
  const xyz = (...numbers) => join(ascii('XYZ '), words(0, ...numbers.map((n) => Math.round(n * 65536))));
  const curve = join(ascii('curv'), words(0, 1, 0x02330000));
  const white = xyz(0.9642, 1, 0.8249);
  const tags = Object.entries({
    wtpt: white,
    rXYZ: xyz(0.60974, 0.31111, 0.01947),
    gXYZ: xyz(0.20528, 0.62567, 0.06087),
    bXYZ: xyz(0.14919, 0.06322, 0.74457),
    rTRC: curve,
    gTRC: curve,
    bTRC: curve,
  });
  let end = 132 + 12 * tags.length;
  const table = tags.map(([name, { length }]) => join(ascii(name), words((end += length) - length, length)));
  const header = new Uint8Array(128);
  header.set(join(words(end, 0, 0x02100000), ascii('mntrRGB XYZ '), words(0, 0, 0), ascii('acsp')));
  header.set(white.subarray(8), 68);
  const profile = join(header, words(tags.length), ...table, ...tags.map(([, data]) => data));
  return join(ascii('wide'), [0, 0], await deflate(profile));
}

/** A PNG from rows of [red, green, blue], with these other chunks, by type. */
export async function pngOf(rows, chunks) {
  const all = {
    IHDR: [...words(rows[0].length, rows.length), 8, 2, 0, 0, 0],
    ...chunks,
    IDAT: await deflate(join(...rows.map((row) => [0, ...row.flat()]))),
    IEND: [],
  };
  return new Blob([join([0x89], ascii('PNG\r\n\x1a\n'), ...Object.entries(all).map(chunk))], { type: 'image/png' });
}
