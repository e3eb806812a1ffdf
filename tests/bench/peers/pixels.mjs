// Pixel collision without the library. Each peer: (sprites, size) => test({a, b, dx, dy, rotation}) => boolean.
const context = (size) => new OffscreenCanvas(size, size).getContext('2d', { willReadFrequently: true });
const pixels = (image) => new Uint32Array(image.data.buffer);
function anyOpaque(image) {
  const p = pixels(image);
  for (let i = 0; i < p.length; i++) if (p[i] >>> 24) return true;
  return false;
}

/** One bit per pixel, lowest bit leftmost; each row ends in an empty word so shifts can read past it. */
export function bitmask(image) {
  const { width, height } = image,
    p = pixels(image),
    stride = ((width + 31) >> 5) + 1,
    bits = new Int32Array(stride * height);
  for (let y = 0, i = 0; y < height; y++)
    for (let x = 0; x < width; x += 32) {
      let word = 0;
      for (let k = 0, n = Math.min(32, width - x); k < n; k++) word |= (p[i++] >>> 31) << k;
      bits[y * stride + (x >> 5)] = word;
    }
  return { bits, stride };
}

/** Draw and read each sprite's part of the overlap rectangle. */
export function readBoth(sprites, size) {
  const ctx = context(size);
  const read = (k, x, y, w, h) => {
    ctx.clearRect(0, 0, w, h);
    ctx.drawImage(sprites[k].bitmap, x, y, w, h, 0, 0, w, h);
    return pixels(ctx.getImageData(0, 0, w, h));
  };
  return ({ a, b, dx, dy }) => {
    const x = Math.max(0, dx),
      y = Math.max(0, dy),
      w = size - Math.abs(dx),
      h = size - Math.abs(dy);
    const p = read(a, x, y, w, h),
      q = read(b, x - dx, y - dy, w, h);
    for (let i = 0; i < p.length; i++) if ((p[i] & q[i]) >>> 24) return true;
    return false;
  };
}

/** 'destination-in' on a reused canvas, clipped to the overlap rectangle. */
export function composite(sprites, size, rotated = false) {
  const ctx = context(size),
    half = size / 2;
  ctx.imageSmoothingEnabled = false;
  return ({ a, b, dx, dy, rotation }) => {
    const c = rotated ? Math.cos(rotation) : 1,
      s = rotated ? Math.sin(rotation) : 0,
      reach = Math.ceil(half * (Math.abs(c) + Math.abs(s)));
    const x = Math.max(0, dx + half - reach),
      w = Math.min(size, dx + half + reach) - x;
    const y = Math.max(0, dy + half - reach),
      h = Math.min(size, dy + half + reach) - y;
    ctx.save();
    ctx.beginPath();
    ctx.rect(0, 0, w, h);
    ctx.clip();
    ctx.clearRect(0, 0, w, h);
    ctx.drawImage(sprites[a].bitmap, -x, -y);
    ctx.globalCompositeOperation = 'destination-in';
    ctx.setTransform(c, s, -s, c, dx + half - x, dy + half - y);
    ctx.drawImage(sprites[b].bitmap, -half, -half);
    ctx.restore();
    return anyOpaque(ctx.getImageData(0, 0, w, h));
  };
}

export function bits(sprites, size) {
  const masks = sprites.map((s) => bitmask(s.image).bits),
    { stride } = bitmask(sprites[0].image);
  return ({ a, b, dx, dy }) => {
    const flip = dx < 0,
      p = masks[flip ? b : a],
      q = masks[flip ? a : b],
      x = flip ? -dx : dx,
      y = flip ? -dy : dy;
    const shift = x & 31,
      words = (size - x + 31) >> 5;
    let i = Math.max(0, y) * stride + (x >> 5),
      j = Math.max(0, -y) * stride;
    for (let rows = size - Math.abs(y); rows--; i += stride, j += stride)
      for (let k = 0; k < words; k++)
        if (((p[i + k] >>> shift) | ((p[i + k + 1] << 1) << (31 - shift))) & q[j + k]) return true;
    return false;
  };
}

/** Inverse-maps only a's set bits, and only on the span of each row that b covers. */
export function sampledRotated(sprites, size) {
  const masks = sprites.map((s) => bitmask(s.image).bits),
    { stride } = bitmask(sprites[0].image),
    half = size / 2;
  return ({ a, b, dx, dy, rotation }) => {
    const p = masks[a],
      q = masks[b],
      c = Math.cos(rotation) || 1e-12,
      s = Math.sin(rotation) || 1e-12;
    const ic = 1 / c,
      is = 1 / s,
      wu = half * Math.abs(ic),
      wv = half * Math.abs(is);
    const reach = half * (Math.abs(c) + Math.abs(s)),
      ox = 0.5 - dx - half;
    for (let y = Math.max(0, dy + half - reach) | 0, y1 = Math.min(size, dy + half + reach); y < y1; y++) {
      const oy = y + 0.5 - dy - half,
        u = c * ox + s * oy,
        v = c * oy - s * ox,
        u0 = u + half,
        v0 = v + half;
      const from = Math.max(0, Math.ceil(Math.max(-u * ic - wu, v * is - wv))),
        to = Math.min(size - 1, -u * ic + wu, v * is + wv);
      if (from > to) continue;
      for (let k = from >> 5, last = to >> 5, keep = -1 << from; k <= last; k++, keep = -1)
        for (
          let word = p[y * stride + k] & keep & (k === last ? -1 >>> (31 - (to & 31)) : -1);
          word;
          word &= word - 1
        ) {
          const x = k * 32 + 31 - Math.clz32(word & -word),
            bx = (u0 + c * x) | 0,
            by = (v0 - s * x) | 0;
          if ((q[by * stride + (bx >> 5)] >>> bx) & 1) return true;
        }
    }
    return false;
  };
}
