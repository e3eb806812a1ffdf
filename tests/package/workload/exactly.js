/** A replacer that keeps what JSON would lose: -0, NaN, the infinities, and the contents of the library's classes. */
export function exactly(_, value) {
  if (typeof value === 'number') return Object.is(value, -0) ? '-0' : String(value);
  if (ArrayBuffer.isView(value)) return Array.from(value);
  if (value?.kind === 'mask') return [value.width, value.pixelSize, value.toBits()];
  if (value?.kind === 'compound') return value.children;
  if (value?.kind === 'hierarchy') return value.levels;
  if (typeof value?.index === 'number' && 'shape' in value) return `body ${value.index}`;
  return value;
}
