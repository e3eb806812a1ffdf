#pragma once

namespace hitmask {

/// Why a call was refused. Negative, so that one integer can carry an answer or a refusal. See web/status.ts.
enum class Status : int {  // NOLINT(performance-enum-size): crosses into JavaScript as an int
  ok = 0,
  outOfMemory = -1,
  disposed = -2,
  badArgument = -3,
  placementOutOfRange = -4,
  maskTooLarge = -5,
  tooManyVertices = -6,
  tooManyObjects = -7,
};

}  // namespace hitmask
