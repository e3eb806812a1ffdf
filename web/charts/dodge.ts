import { Overflow, Priority, Side, SwarmMethod } from '../2d/abi.generated.js';
import { call, sendList, takeList } from '../2d/channel.js';
import * as core from '../2d/core.generated.js';
import { checkChoice, checkCoordinate } from '../runtime/check.js';
import { readColumn, tableOf } from './columns.js';
import { layOutRows } from './rows.js';

export type Dodger = (values: Float64Array, radii: Float64Array) => Float64Array;

/** For hitmask/plot. Returns a function that finds each circle's offset from the anchor. Its inputs must be finite. */
export function makeDodger(caller: string, method: unknown, gap: unknown, isOneSided: boolean): Dodger {
  const isCompact = checkChoice(caller, 'method', method, { swarm: false, compact: true });
  const wanted = checkCoordinate(caller, 'padding', gap);
  // A negative padding is emulated by shrinking the dots, and moving one-sided ones that much nearer the anchor.
  const [padding, growth] = [Math.max(wanted, 0), Math.min(wanted, 0) / 2];
  const layOut: Dodger = (positions, sizes) => {
    const table = tableOf(caller, positions);
    const values = readColumn(caller, 'the position', table, positions);
    const radii = readColumn(caller, 'r', table, sizes, true);
    if (isCompact) {
      const rules = {
        method: SwarmMethod.compact,
        side: isOneSided ? Side.positive : Side.both,
        priority: Priority.none,
        overflow: Overflow.spill,
        padding,
        gap: padding,
        band: Infinity,
        seed: 0,
      };
      const baselines = new Float64Array(values.length);
      return layOutRows(caller, rules, { values, radii, baselines }, core.layOutDots).heights;
    }
    return takeList(
      call(caller, () => {
        sendList(values, radii);
        return core.dodgeRows(isOneSided, padding);
      }),
    );
  };
  if (growth === 0) return layOut;
  return (positions, sizes) =>
    layOut(
      positions,
      sizes.map((radius) => Math.max(0, radius + growth)),
    ).map((offset) => offset + (isOneSided ? growth : 0));
}
