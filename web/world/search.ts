import { checkObject, isList } from '../check.js';
import { type Core, listView, mapList } from '../core/instance.js';
import { stageOne } from '../core/operands.js';
import { call } from '../core/status.js';
import type { Vec } from '../geometry.js';
import { Body, indexIn } from './body.js';
import { ALL_CATEGORIES, checkBits } from './options.js';
import { STATE, type State, worldHandle } from './state.js';

/** A query of the module, which returns the length of its list. See cpp/bindings/worlds.cpp. */
type Query = (core: Core, handle: number, collidesWith: number, excludedCount: number) => number;

/** One query of a world's bodies, under a filter. */
export class Search<T> {
  private readonly collidesWith: number;
  private readonly excluded: number[] = [];

  constructor(
    private readonly caller: string,
    private readonly state: State<Body<T>>,
    filter: unknown = {},
  ) {
    const { collidesWith = ALL_CATEGORIES, exclude } = checkObject(caller, 'filter', filter);
    this.collidesWith = checkBits(caller, 'collidesWith', collidesWith) | 0;
    if (isList(exclude)) {
      for (let i = 0; i < exclude.length; i++) this.excluded.push(indexIn(caller, `exclude[${i}]`, exclude[i], state));
    } else if (exclude !== undefined && exclude !== null) {
      this.excluded.push(indexIn(caller, 'exclude', exclude, state));
    }
  }

  /** Stages the shape to look with. If it is one of the bodies, that is left out. */
  withShape(shape: unknown): this {
    const { caller, state } = this;
    stageOne(caller, 'shape', shape);
    if (shape instanceof Body && shape[STATE].link.handle === state.link.handle) {
      this.excluded.push(indexIn(caller, 'shape', shape, state));
    }
    return this;
  }

  bodies(query: Query): Body<T>[] {
    return mapList(this.run(query), 1, (numbers, at) => this.state.bodies[numbers[at]] as Body<T>);
  }

  /** The amount is a time or a distance. */
  hits<Hit>(query: Query, make: (body: Body<T>, amount: number, point: Vec, normal: Vec) => Hit): Hit[] {
    return mapList(this.run(query), 6, (numbers, at) => {
      const vec = (from: number): Vec => ({ x: numbers[at + from], y: numbers[at + from + 1] });
      return make(this.state.bodies[numbers[at]] as Body<T>, numbers[at + 1], vec(2), vec(4));
    });
  }

  private run(query: Query): number {
    const { caller, excluded } = this;
    return call(caller, (core) => {
      const handle = worldHandle(caller, this.state);
      if (excluded.length > 0) listView(core.resizeList(excluded.length)).set(excluded.sort((a, b) => a - b));
      return query(core, handle, this.collidesWith, excluded.length);
    });
  }
}
