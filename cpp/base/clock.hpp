#pragma once

namespace hitmask {

/// The time since an arbitrary start. The host (the bindings, or a native test) defines this function.
extern "C" double millisecondsNow();

}  // namespace hitmask
