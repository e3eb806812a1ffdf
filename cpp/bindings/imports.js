/* global addToLibrary, Module */
addToLibrary({
  throwStatus: (status) => {
    throw Module['abandoned'](status);
  },
});
