/**
 * Transforms for Observable Plot: dodges and labels.
 * @module hitmask/plot
 */

export { dodgeX, dodgeY } from './charts/plot/dodges.js';
export type { DodgeXOptions, DodgeYOptions } from './charts/plot/dodges.js';
export { labels } from './charts/plot/text-labels.js';
export type { LabelsOptions } from './charts/plot/text-labels.js';
