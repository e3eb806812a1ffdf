import { checkChoice, checkLength, checkOptions, wrongValue } from '../../runtime/check.js';

const CALLER = 'fitBest';

type Candidate<Name, Shape, Size extends string> = { name: Name; shape: Shape; fill: number } & Record<Size, number>;

/** What `rankFits` needs from the 2D or the 3D code. */
interface Fitting<Name, Shape, Size> {
  /** The candidates, simplest first. The simpler one wins a tie. */
  names: readonly Name[];
  fit: (name: Name) => Shape | null;
  /** 'area' or 'volume'. */
  sizeKey: Size;
  measure: (caller: string, name: string, shape: unknown) => number;
}

/**
 * Fits each shape named in `options.among`. Returns the smallest, with all sorted by size. Null for an empty source.
 */
export function rankFits<Name extends string, Shape, Size extends string>(
  source: unknown,
  options: unknown,
  { names, fit, sizeKey, measure }: Fitting<Name, Shape, Size>,
): (Candidate<Name, Shape, Size> & { candidates: Candidate<Name, Shape, Size>[] }) | null {
  const { among = names } = checkOptions(CALLER, options) as { among?: ArrayLike<unknown> };
  const count = checkLength(CALLER, 'among', 'an array of names', among);
  if (count === 0) throw wrongValue(CALLER, 'among', 'at least one name', among);
  const wanted = new Set<number>();
  const indices = Object.fromEntries(names.map((name, index) => [name, index]));
  for (let i = 0; i < count; i++) wanted.add(checkChoice(CALLER, `among[${i}]`, among[i] ?? null, indices));

  const candidates: Candidate<Name, Shape, Size>[] = [];
  let sourceSize;
  for (const index of [...wanted].sort()) {
    const shape = fit(names[index]);
    if (!shape) return null;
    sourceSize ??= measure(CALLER, 'source', source);
    const size = measure(CALLER, `its ${names[index]}`, shape);
    const larger = candidates.findIndex((other) => size < other[sizeKey] * (1 - 1e-13));
    const candidate = {
      name: names[index],
      shape,
      fill: size > 0 ? Math.min(1, sourceSize / size) : 1,
      [sizeKey]: size,
    };
    candidates.splice(larger < 0 ? candidates.length : larger, 0, candidate as Candidate<Name, Shape, Size>);
  }
  return { ...candidates[0], candidates };
}
