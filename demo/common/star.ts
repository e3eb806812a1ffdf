/** The corners of a star-shaped polygon about the origin. Their distances from it cycle through `radii`. */
export function star(count: number, radii: number[]): [number, number][] {
  return Array.from({ length: count }, (_, i) => {
    const [angle, radius] = [(2 * Math.PI * i) / count, radii[i % radii.length]];
    return [radius * Math.sin(angle), -radius * Math.cos(angle)];
  });
}
