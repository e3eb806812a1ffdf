#pragma once

namespace hitmask {

/// From any start. Whatever embeds the core defines it.
extern "C" double millisecondsNow();

}  // namespace hitmask
