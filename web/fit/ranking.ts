import { checkChoice, checkOptions, isList, wrongType, wrongValue } from '../check.js';

const CALLER = 'fitBest';

interface Ranked<Name, Shape> {
  name: Name;
  shape: Shape;
  /** Its area or volume. */
  size: number;
  fill: number;
}

/** The fits that the options name, the least first. Of two that tie, the earlier name leads. None for an empty source. */
export function rankFits<Name extends string, Source, Shape extends Source>(
  options: unknown,
  names: readonly Name[],
  fit: (index: number) => Shape | null,
  measure: (shape: Source) => number,
  source: Source,
): Ranked<Name, Shape>[] {
  const { among = names } = checkOptions(CALLER, options);
  if (!isList(among)) throw wrongType(CALLER, 'among', 'an array of names', among);
  if (among.length === 0) throw wrongValue(CALLER, 'among', 'at least one name', among);
  const wanted = new Set<number>();
  for (let i = 0; i < among.length; i++) wanted.add(checkChoice(CALLER, `among[${i}]`, among[i] ?? null, names));

  const ranked: Ranked<Name, Shape>[] = [];
  let filled;
  for (const index of [...wanted].sort()) {
    const shape = fit(index);
    if (!shape) return [];
    filled ??= measure(source);
    const size = measure(shape);
    const larger = ranked.findIndex((other) => size < other.size * (1 - 1e-13));
    const fill = size > 0 ? Math.min(1, filled / size) : 1;
    ranked.splice(larger < 0 ? ranked.length : larger, 0, { name: names[index], shape, size, fill });
  }
  return ranked;
}
