export { beeswarm } from './charts/dots.js';
export type { BeeswarmOptions } from './charts/dots.js';
export type { Accessor, BeeswarmLayout } from './charts/options.js';
