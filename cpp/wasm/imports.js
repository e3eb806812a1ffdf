/* global addToLibrary, Module, performance */
addToLibrary({
  throwStatus: (status) => {
    throw Module['abandoned'](status);
  },
  millisecondsNow: () => performance.now(),
});
