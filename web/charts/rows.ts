import { call, sendList, takeList, views } from '../2d/instance.js';

/** What cpp/wasm/2d/layouts.cpp lays out. The choices are indices into the lists of options.ts. */
export interface Rows {
  values: Float64Array;
  radii: Float64Array;
  baselines: Float64Array;
  shapeIndices?: Float64Array | undefined;
  previous?: Float64Array | undefined;
  ranks?: Float64Array | undefined;
  method: number;
  side: number;
  priority: number;
  overflow: number;
  padding: number;
  /** Between the baseline and a one-sided item. */
  gap: number;
  band: number;
  seed: number;
  swapsAxes: boolean;
  shapes: number;
  obstacles: number;
}

export interface Heights {
  heights: Float64Array;
  overflowed: number[];
  extent: [number, number];
  scale: number;
}

export function layOutRows(caller: string, rows: Rows): Heights {
  const { values, method, side, priority, overflow, padding, gap, band, seed, swapsAxes, shapes, obstacles } = rows;
  const optional = [rows.shapeIndices, rows.previous, rows.ranks];
  const flags = optional.reduce((bits, column, index) => (column ? bits | (1 << index) : bits), 0);
  const count = values.length;
  const list = takeList(
    call(caller, (core) => {
      sendList(values, rows.radii, rows.baselines, ...optional.filter((column) => !!column));
      return core.layOutRows(
        count,
        flags,
        method,
        side,
        priority,
        overflow,
        padding,
        gap,
        band,
        seed,
        swapsAxes,
        shapes,
        obstacles,
      );
    }),
  );
  const [least, most, scale] = views().results;
  const heights = list.length === count ? list : list.slice(0, count);
  return {
    heights,
    overflowed: Array.from(Int32Array.from(list.subarray(count)).sort()),
    extent: [least, most],
    scale,
  };
}
