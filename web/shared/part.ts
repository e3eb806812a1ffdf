/** Gives a hit the `part` that the module reported, which is -1 if the shape has no parts. */
export function withPart<Hit extends object>(hit: Hit & { part?: number }, part: number): Hit & { part?: number } {
  if (part >= 0) hit.part = part;
  return hit;
}
