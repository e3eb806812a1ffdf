import { Overflow, Priority, Side, SwarmMethod } from '../2d/abi.generated.js';
import { call, sendList, takeList } from '../2d/channel.js';
import * as core from '../2d/core.generated.js';
import { checkBetween, checkChoice, checkCoordinate, type Fields } from '../runtime/check.js';
import { readColumn, tableOf } from './columns.js';
import { layOutRows, OVERFLOWS } from './rows.js';

/** The circles of one facet. All numbers must be finite. */
export interface Circles {
  values: Float64Array;
  radii: Float64Array;
}

/**
 * Finds each circle's offset from the anchor, facet by facet, and the scale that all share. `room` is the frame's
 * thickness, which is the band if only an overflow was given.
 */
export type Dodger = (facets: Circles[], room: number) => { offsets: Float64Array[]; scale: number };

/** For hitmask/plot. */
export function makeDodger(caller: string, options: Fields, isOneSided: boolean): Dodger {
  const isCompact = checkChoice(caller, 'method', options.method, { swarm: false, compact: true });
  const wanted = checkCoordinate(caller, 'padding', options.padding);
  const chosen = checkChoice(caller, 'overflow', options.overflow, OVERFLOWS);
  const band = options.band === undefined ? undefined : checkBetween(caller, 'band', options.band, 0, Infinity);
  // A negative padding is emulated by shrinking the dots, and moving one-sided ones that much nearer the anchor.
  const [padding, growth] = [Math.max(wanted, 0), Math.min(wanted, 0) / 2];

  function layOut(
    circles: Circles,
    room: number,
    overflow: Overflow,
    scale: number,
  ): { heights: Float64Array; scale: number } {
    const table = tableOf(caller, circles.values);
    const values = readColumn(caller, 'the position', table, circles.values);
    const given = readColumn(caller, 'r', table, circles.radii, true);
    const radii = growth === 0 && scale === 1 ? given : given.map((radius) => Math.max(0, radius * scale + growth));
    if (!isCompact && overflow === Overflow.spill) {
      const dodged = call(caller, () => {
        sendList(values, radii);
        return core.dodgeRows(isOneSided, padding);
      });
      return { heights: takeList(dodged), scale: 1 };
    }
    const rules = {
      method: isCompact ? SwarmMethod.compact : SwarmMethod.swarm,
      side: isOneSided ? Side.positive : Side.both,
      priority: Priority.none,
      overflow,
      padding,
      gap: padding,
      band: overflow === Overflow.spill ? Infinity : (band ?? Math.max(room, 0)),
      seed: 0,
      tolerance: 0,
      settle: -1,
      minRadius: 0,
    };
    return layOutRows(caller, rules, { values, radii, baselines: new Float64Array(values.length) }, core.layOutDots);
  }

  return (facets, room) => {
    const layouts = facets.map((circles) => layOut(circles, room, chosen, 1));
    // Dots of one radius must look alike in every facet.
    const scale = layouts.reduce((least, layout) => Math.min(least, layout.scale), 1);
    const offsets = layouts.map((own, i) => {
      const { heights } = own.scale === scale ? own : layOut(facets[i], room, Overflow.clamp, scale);
      return isOneSided && growth < 0 ? heights.map((height) => height + growth) : heights;
    });
    return { offsets, scale };
  };
}
