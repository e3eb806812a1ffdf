#pragma once

namespace hitmask {

/// Why a call failed. Errors are negative, so that one integer can carry either a result or an error.
enum class Status : int {  // NOLINT(performance-enum-size): crosses into JavaScript as an int
  ok = 0,
  outOfMemory = -1,
  disposed = -2,
  badArgument = -3,
  placementOutOfRange = -4,
  maskTooLarge = -5,
  tooManyVertices = -6,
  tooManyObjects = -7,
  noInside = -8,
  nestedTooDeep = -9,
  tooManyShapes = -10,
  notConvex = -11,
  tooManyPairs = -12,
  tooManyBodies = -13,
  tilemapInTile = -14,
};

/// Aborts the current call from any depth, running no destructor: see base/memory.hpp. The host defines this function;
/// the bindings do so by throwing into JavaScript.
[[noreturn]] void unwindCall(Status why);

}  // namespace hitmask
