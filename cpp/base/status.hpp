#pragma once

namespace hitmask {

/// Why a call was refused. Negative, so that one integer can carry an answer or a error. See web/runtime/status.ts.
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
};

/// Leaves the current call from any depth, running no destructor: see base/memory.hpp. Whatever embeds the core
/// defines it. The bindings throw into JavaScript.
[[noreturn]] void unwindCall(Status why);

}  // namespace hitmask
