export { dodgeX, dodgeY } from './charts/plot.js';
export type { DodgeXOptions, DodgeYOptions } from './charts/plot.js';
