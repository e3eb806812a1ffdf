export { forceCollide } from './charts/collide.js';
export type { ForceCollide, NodeAccessor, SimulationNode } from './charts/collide.js';
