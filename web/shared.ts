// All that the entries export, and what they need of each other. It is bundled once, so that they share one instance.
export * from './index.js';
export { forceCollide } from './layout/collide.js';
export { makeDodger } from './layout/dodge.js';
