export { forceCollide } from './layout/collide.js';
export type { ForceCollide, NodeAccessor, SimulationNode } from './layout/collide.js';
