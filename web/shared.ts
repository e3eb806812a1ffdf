// All that the entries export, and what they need of each other. It is bundled once, so that they share one instance.
export * from './index.js';
export { forceCollide } from './charts/collide.js';
export { makeDodger } from './charts/dodge.js';
