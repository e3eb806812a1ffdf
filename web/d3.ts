/**
 * A collide force for d3's simulations, for circles or any shapes.
 * @module hitmask/d3
 */

export { forceCollide } from './charts/collide.js';
export type { ForceCollide, NodeAccessor, SimulationNode } from './charts/collide.js';
