export const STEP_MILLISECONDS = 1000 / 60;
/** The most milliseconds simulated at once. After a longer stall, such as a hidden tab, a game just resumes. */
const LONGEST_CATCH_UP = 100;

/** Returns a function that calls `step` once for each sixtieth of a second that has passed, whatever the frame rate. */
export function fixedSteps(step: () => void): () => void {
  let simulatedUntil = 0;
  return () => {
    const now = performance.now();
    simulatedUntil = Math.max(simulatedUntil, now - LONGEST_CATCH_UP);
    for (; simulatedUntil < now; simulatedUntil += STEP_MILLISECONDS) step();
  };
}
