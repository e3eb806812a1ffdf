import { checkLength, checkObject, checkWhole, isList } from '../../runtime/check.js';
import { indexIn, isIn } from './body.js';
import { type State, worldHandle } from './state.js';

/** What `Filter` is in both 2D and 3D. */
export interface FilterOf<B> {
  /** Only those with one of these categories. */
  collidesWith?: number | undefined;
  exclude?: B | readonly B[] | null | undefined;
}

/** Calls the binding of a query, and returns the length of the list that it leaves. */
type Query = (handle: number, collidesWith: number, excludedCount: number) => number;

/** @internal */
export const ALL_CATEGORIES = 2 ** 32 - 1;

/** @internal Bitwise operators give signed numbers, so `~ENEMY` and `1 << 31` are sets too. */
export function checkBits(caller: string, name: string, value: unknown): number {
  return checkWhole(caller, name, value, -(2 ** 31), ALL_CATEGORIES);
}

/** @internal One query of a world's bodies, under a filter. */
export class Search<B> {
  private readonly collidesWith: number;
  private readonly excluded: number[] = [];

  constructor(
    private readonly caller: string,
    private readonly state: State<B>,
    filter: unknown = {},
  ) {
    const { collidesWith = ALL_CATEGORIES, exclude } = checkObject(caller, 'filter', filter);
    this.collidesWith = checkBits(caller, 'collidesWith', collidesWith) | 0;
    if (isList(exclude)) {
      const count = checkLength(caller, 'exclude', 'an array of bodies', exclude);
      for (let i = 0; i < count; i++) this.excluded.push(indexIn(caller, `exclude[${i}]`, exclude[i], state));
    } else if (exclude !== undefined && exclude !== null) {
      this.excluded.push(indexIn(caller, 'exclude', exclude, state));
    }
  }

  /** Stages the shape to look with. If it is one of the bodies, that is left out. */
  withShape(stage: (caller: string, name: string, shape: unknown) => void, shape: unknown): this {
    const { caller, state } = this;
    if (isIn(shape, state)) this.excluded.push(indexIn(caller, 'shape', shape, state));
    stage(caller, 'shape', shape);
    return this;
  }

  bodies(query: Query): B[] {
    return this.hits(query, { size: 1, body: 0 }, (body) => body);
  }

  /** Reads the list as records of that size, which have the index of a body at that offset. */
  hits<Hit>(
    query: Query,
    { size, body }: { size: number; body: number },
    make: (body: B, numbers: Float64Array, at: number) => Hit,
  ): Hit[] {
    const { caller, state, excluded } = this;
    const { runtime } = state;
    const length = runtime.call(caller, () => {
      const handle = worldHandle(caller, state);
      if (excluded.length > 0) runtime.sendList(excluded.sort((a, b) => a - b));
      return query(handle, this.collidesWith, excluded.length);
    });
    return runtime.mapList(length, size, (numbers, at) => make(state.bodies[numbers[at + body]] as B, numbers, at));
  }
}
