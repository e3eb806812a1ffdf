/// <reference lib="esnext.disposable" preserve="true" />
import { checkChoice, checkOptions, checkWhole } from '../../runtime/check.js';
import {
  aliasDispose,
  attach,
  type Channel,
  HIERARCHY_LINK,
  type HierarchyLink,
  liveHandle,
  type Runtime,
} from '../../runtime/runtime.js';
import { type HierarchyNode, type Levels, levelsFrom } from './levels.js';

/** See cpp/wasm/hierarchies.hpp. */
interface HierarchyCore extends Channel {
  createHierarchy(volume: number, depth: number): number;
  refitHierarchy(handle: number): number;
  listNodes(handle: number): number;
}

/** @internal How one dimension lists its bounding shapes. */
export interface NodeFormat<S> {
  runtime: Runtime<HierarchyCore>;
  /** The numbers of a shape, with its kind. */
  size: number;
  read: (list: Float64Array, at: number) => S;
  /** Stands for the root of a source that has become empty. */
  nothing: () => S;
}

/** @internal */
export interface NodeState<S> extends HierarchyLink {
  readonly format: NodeFormat<S>;
  readonly maxDepth: number;
  read?: Levels<S> & { version: number };
}

const CALLER = 'fitHierarchy';

function read<S>(caller: string, state: NodeState<S>): Levels<S> {
  const { runtime, size, read: shapeAt, nothing } = state.format;
  runtime.call(caller, (core) => core.refitHierarchy(liveHandle(caller, 'this hierarchy', state)));
  const version = runtime.views().results[0];
  if (state.read?.version === version) return state.read;
  const length = runtime.call(caller, (core) => core.listNodes(state.handle));
  const nodes = runtime.mapList(length, 1 + size, (list, at): [S, number] => [shapeAt(list, at + 1), list[at]]);
  const shown = nodes.filter(([, depth]) => depth <= state.maxDepth);
  state.read = { ...levelsFrom(length > 0 ? shown : [[nothing(), 0]]), version };
  return state.read;
}

/** What a hierarchy is in both 2D and 3D. */
export abstract class NodeTree<S> {
  readonly kind = 'hierarchy';
  /** @internal */
  declare readonly [HIERARCHY_LINK]: NodeState<S>;
  /** The same as `dispose`, for `using`. */
  declare [Symbol.dispose]: () => void;

  static {
    aliasDispose(NodeTree.prototype);
  }

  /** @internal */
  constructor(state: NodeState<S>) {
    attach(this, HIERARCHY_LINK, state);
    state.format.runtime.watch(this, state);
  }

  /** The tree, as it is now. Read it again after moving a joint. */
  get root(): HierarchyNode<S> {
    return read('hierarchy.root', this[HIERARCHY_LINK]).root;
  }

  /** The same by level, from the root's down. Each level encloses the source. */
  get levels(): S[][] {
    return read('hierarchy.levels', this[HIERARCHY_LINK]).levels;
  }

  /** Frees the hierarchy now, though not for those that hold it. Its source stays usable. */
  dispose(): void {
    const state = this[HIERARCHY_LINK];
    state.format.runtime.release(state);
  }
}

/** @internal The names are in the order of Volume in cpp/shared/volume_tree.hpp. */
export function checkNodeOptions(options: unknown, names: readonly string[]): [volume: number, maxDepth: number] {
  const { bounds, depth } = checkOptions(CALLER, options);
  return [
    checkChoice(CALLER, 'bounds', bounds, names),
    depth === undefined ? Infinity : checkWhole(CALLER, 'depth', depth, 0, 20),
  ];
}

/** @internal Of the staged operand. Null if that is empty. */
export function fitNodes<S>(format: NodeFormat<S>, volume: number, maxDepth: number): NodeState<S> | null {
  const { call, release } = format.runtime;
  const handle = call(CALLER, (core) => core.createHierarchy(volume, maxDepth === Infinity ? 6 : maxDepth));
  const state = { handle, format, maxDepth };
  let hasNodes = 0;
  try {
    hasNodes = call(CALLER, (core) => core.refitHierarchy(handle));
  } finally {
    if (!hasNodes) release(state);
  }
  return hasNodes ? state : null;
}
