/* global addToLibrary, Module */
addToLibrary({
  throwOutOfMemory: () => {
    throw Module['outOfMemory'];
  },
});
