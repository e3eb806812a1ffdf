/* global addToLibrary, Module */
addToLibrary({
  throwStatus: (status) => {
    throw Module['unwinding'](status);
  },
  // An AudioWorklet has no `performance`.
  millisecondsNow: () => (globalThis.performance ?? Date).now(),
});
