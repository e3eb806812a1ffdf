/** Uniform numbers in [lo, hi) from a 32-bit counter hash. */
export function random(seed = 1) {
  return (lo = 0, hi = 1) => {
    let z = (seed = (seed + 0x9e3779b9) | 0);
    z = Math.imul(z ^ (z >>> 16), 0x85ebca6b);
    z = Math.imul(z ^ (z >>> 13), 0xc2b2ae35);
    return lo + ((hi - lo) * ((z ^ (z >>> 16)) >>> 0)) / 2 ** 32;
  };
}
