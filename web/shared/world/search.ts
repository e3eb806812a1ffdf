import { checkBoolean, checkLength, checkObject, checkWhole, isList } from '../../runtime/check.js';
import { bodyIndexIn, isBodyOf } from './body.js';
import { type State, worldHandle } from './state.js';

/** The members of `Filter`, in both 2D and 3D. */
export interface FilterOf<B> {
  /** A bit mask: the query sees only bodies whose `category` shares a bit with it. */
  collidesWith?: number | undefined;
  exclude?: B | readonly B[] | null | undefined;
  /** False leaves triggers out. They never block `move`, `push` or `separate`. */
  triggers?: boolean | undefined;
}

/** @internal Calls the binding of a query, and returns the length of the list that it leaves. */
export type Query = (handle: number, collidesWith: number, excludedCount: number, triggers: boolean) => number;

/** @internal */
export const ALL_CATEGORIES = 2 ** 32 - 1;

/** @internal Checks a 32-bit mask. Negative values pass, since `~ENEMY` and `1 << 31` are negative in JavaScript. */
export function checkBits(caller: string, name: string, value: unknown): number {
  return checkWhole(caller, name, value, -(2 ** 31), ALL_CATEGORIES);
}

/** @internal One query of a world's bodies, under a filter. */
export class Search<B> {
  private readonly collidesWith: number;
  private readonly triggers: boolean;
  private readonly excluded: number[] = [];

  constructor(
    private readonly caller: string,
    private readonly state: State<B>,
    filter: unknown = {},
  ) {
    const { collidesWith = ALL_CATEGORIES, exclude, triggers = true } = checkObject(caller, 'filter', filter);
    this.collidesWith = checkBits(caller, 'collidesWith', collidesWith) | 0;
    this.triggers = checkBoolean(caller, 'triggers', triggers);
    if (isList(exclude)) {
      const count = checkLength(caller, 'exclude', 'an array of bodies', exclude);
      for (let i = 0; i < count; i++) this.excluded.push(bodyIndexIn(caller, `exclude[${i}]`, exclude[i], state));
    } else if (exclude !== undefined && exclude !== null) {
      this.excluded.push(bodyIndexIn(caller, 'exclude', exclude, state));
    }
  }

  /** Stages the query's shape. If that shape is one of the world's bodies, the body is excluded from the results. */
  withShape(stage: (caller: string, name: string, shape: unknown) => void, shape: unknown): this {
    const { caller, state } = this;
    if (isBodyOf(shape, state)) this.excluded.push(bodyIndexIn(caller, 'shape', shape, state));
    stage(caller, 'shape', shape);
    return this;
  }

  bodies(query: Query): B[] {
    return this.hits(query, { size: 1, body: 0 }, (body) => body);
  }

  /**
   * Runs the query, and makes a hit of each record. A record has `size` numbers, with a body index at offset `body`.
   */
  hits<Hit>(
    query: Query,
    { size, body }: { size: number; body: number },
    make: (body: B, numbers: Float64Array, at: number) => Hit,
  ): Hit[] {
    const { runtime, bodies } = this.state;
    return runtime.mapList(this.run(query), size, (numbers, at) => make(bodies[numbers[at + body]] as B, numbers, at));
  }

  /** Runs the query, and returns the length of the list that it leaves. `input` follows the excluded bodies there. */
  run(query: Query, input: ArrayLike<number> = []): number {
    const { caller, state, excluded } = this;
    return state.runtime.call(caller, () => {
      const handle = worldHandle(caller, state);
      if (excluded.length + input.length > 0)
        state.runtime.sendList(
          excluded.sort((a, b) => a - b),
          input,
        );
      return query(handle, this.collidesWith, excluded.length, this.triggers);
    });
  }
}
