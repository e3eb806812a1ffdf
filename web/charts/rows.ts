import {
  type Overflow,
  type Priority,
  type Side,
  type SwarmMethod,
  SwarmReply,
  SwarmRequest,
} from '../2d/abi.generated.js';
import { call, sendList, takeList, views } from '../2d/channel.js';

// Sending a swarm's columns to the module, and reading its answer.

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
}

/** Each column has a number for every row. A row whose value is NaN is left out. */
export interface SwarmColumns {
  values: Float64Array;
  radii: Float64Array;
  baselines: Float64Array;
  shapeIndices?: Float64Array | undefined;
  previous?: Float64Array | undefined;
  ranks?: Float64Array | undefined;
}

export interface Heights {
  /** Each row's position across the axis of the values. */
  heights: Float64Array;
  overflowed: number[];
  extent: [number, number];
  scale: number;
}

function requestSwarm(rules: SwarmRules, { values, shapeIndices, previous, ranks }: SwarmColumns): void {
  const { request } = views();
  request[SwarmRequest.rowCount] = values.length;
  request[SwarmRequest.hasShapes] = shapeIndices ? 1 : 0;
  request[SwarmRequest.hasPrevious] = previous ? 1 : 0;
  request[SwarmRequest.hasRanks] = ranks ? 1 : 0;
  request[SwarmRequest.method] = rules.method;
  request[SwarmRequest.side] = rules.side;
  request[SwarmRequest.priority] = rules.priority;
  request[SwarmRequest.overflow] = rules.overflow;
  request[SwarmRequest.padding] = rules.padding;
  request[SwarmRequest.gap] = rules.gap;
  request[SwarmRequest.band] = rules.band;
  request[SwarmRequest.seed] = rules.seed;
}

/** Runs a layout. layOut() calls the binding, which the caller picks so that a swarm of dots bundles no shape code. */
export function layOutRows(caller: string, rules: SwarmRules, columns: SwarmColumns, layOut: () => number): Heights {
  const { values, radii, baselines, shapeIndices, previous, ranks } = columns;
  const count = values.length;
  const list = takeList(
    call(caller, () => {
      sendList(...[values, radii, baselines, shapeIndices, previous, ranks].filter((column) => !!column));
      requestSwarm(rules, columns);
      return layOut();
    }),
  );
  const { reply } = views();
  return {
    heights: list.length === count ? list : list.slice(0, count),
    overflowed: Array.from(Int32Array.from(list.subarray(count)).sort()),
    extent: [reply[SwarmReply.extentMin], reply[SwarmReply.extentMax]],
    scale: reply[SwarmReply.scale],
  };
}
