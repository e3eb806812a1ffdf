/** A ring about the origin, whose corners take those radii in turn. */
export function star(count: number, radii: number[]): [number, number][] {
  return Array.from({ length: count }, (_, i) => {
    const [angle, radius] = [(2 * Math.PI * i) / count, radii[i % radii.length]];
    return [radius * Math.sin(angle), -radius * Math.cos(angle)];
  });
}
