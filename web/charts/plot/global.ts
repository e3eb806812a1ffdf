// Takes the place of '@observablehq/plot' in the build for a script tag. The global is looked up at each call, so Plot's
// script may come before this one, after it, or not at all.
import type * as Plot from '@observablehq/plot';

function globalPlot(): typeof Plot {
  const found = (globalThis as { Plot?: typeof Plot }).Plot;
  if (found) return found;
  throw new Error("hitmask needs the global Plot for this transform. Load Observable Plot's script before the call.");
}

export const initializer: typeof Plot.initializer = (options, step) => globalPlot().initializer(options, step);
