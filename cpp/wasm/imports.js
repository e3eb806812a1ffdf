/* global addToLibrary, Module, performance */
addToLibrary({
  throwStatus: (status) => {
    throw Module['unwinding'](status);
  },
  millisecondsNow: () => performance.now(),
});
