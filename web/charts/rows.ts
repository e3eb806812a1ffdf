import { Overflow, type Priority, type Side, type SwarmMethod, SwarmReply, SwarmRequest } from '../2d/abi.generated.js';
import { call, sendList, takeList, views } from '../2d/channel.js';

// Sending a swarm's columns to the module, and reading its answer.

/** The first is the default. */
export const OVERFLOWS = {
  spill: Overflow.spill,
  omit: Overflow.omit,
  clamp: Overflow.clamp,
  shrink: Overflow.shrink,
  wrap: Overflow.wrap,
};

export interface SwarmRules {
  method: SwarmMethod;
  side: Side;
  priority: Priority;
  overflow: Overflow;
  padding: number;
  /** Between the baseline and a one-sided item. */
  gap: number;
  band: number;
  seed: number;
  tolerance: number;
  /** -1 if items do not glide. */
  settle: number;
  minRadius: number;
}

/** Each column has a number for every row. A row whose value is NaN is left out. */
export interface SwarmColumns {
  values: Float64Array;
  radii: Float64Array;
  baselines: Float64Array;
  shapeIndices?: Float64Array | undefined;
  previous?: Float64Array | undefined;
  ranks?: Float64Array | undefined;
  sides?: Float64Array | undefined;
  bands?: Float64Array | undefined;
}

export interface Heights {
  /** Each row's position across the axis of the values. */
  heights: Float64Array;
  /** Each row's position along that axis, if the rules let values move. */
  moved: Float64Array | undefined;
  overflowed: number[];
  extent: [number, number];
  scale: number;
}

function requestSwarm(rules: SwarmRules, count: number, optional: unknown[]): void {
  const { request } = views();
  request[SwarmRequest.rowCount] = count;
  request[SwarmRequest.optionalColumns] = optional.reduce<number>((bits, column, i) => bits | (column ? 1 << i : 0), 0);
  request[SwarmRequest.method] = rules.method;
  request[SwarmRequest.side] = rules.side;
  request[SwarmRequest.priority] = rules.priority;
  request[SwarmRequest.overflow] = rules.overflow;
  request[SwarmRequest.padding] = rules.padding;
  request[SwarmRequest.gap] = rules.gap;
  request[SwarmRequest.band] = rules.band;
  request[SwarmRequest.seed] = rules.seed;
  request[SwarmRequest.tolerance] = rules.tolerance;
  request[SwarmRequest.settle] = rules.settle;
  request[SwarmRequest.minRadius] = rules.minRadius;
}

/** Runs a layout. layOut() calls the binding, which the caller picks so that a swarm of dots bundles no shape code. */
export function layOutRows(caller: string, rules: SwarmRules, columns: SwarmColumns, layOut: () => number): Heights {
  const { values, radii, baselines, shapeIndices, previous, ranks, sides, bands } = columns;
  const optional = [shapeIndices, previous, ranks, sides, bands];
  const count = values.length;
  const list = takeList(
    call(caller, () => {
      sendList(values, radii, baselines, ...optional.filter((column) => !!column));
      requestSwarm(rules, count, optional);
      return layOut();
    }),
  );
  const { reply } = views();
  const end = count + reply[SwarmReply.movedCount];
  return {
    moved: end > count ? list.slice(count, end) : undefined,
    heights: list.length === count ? list : list.slice(0, count),
    overflowed: Array.from(Int32Array.from(list.subarray(end)).sort()),
    extent: [reply[SwarmReply.extentMin], reply[SwarmReply.extentMax]],
    scale: reply[SwarmReply.scale],
  };
}
