/** The heap's growth over one call, less the bytes that the call returns. A collection spoils a sample, not the median. */
export function bytesAllocated(run) {
  const samples = Array.from({ length: 101 }, () => {
    const before = performance.memory.usedJSHeapSize;
    const allowed = run();
    return performance.memory.usedJSHeapSize - before - allowed;
  });
  return samples.sort((a, b) => a - b)[samples.length >> 1];
}
