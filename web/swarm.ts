/**
 * `beeswarm` for circles only, as a smaller download.
 * @module hitmask/swarm
 */

export { beeswarm } from './charts/dots.js';
export type { BeeswarmOptions } from './charts/dots.js';
export type { Accessor, BeeswarmLayout } from './charts/options.js';
