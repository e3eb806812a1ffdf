#pragma once

#include <cstdint>

namespace hitmask {

/// Each edit of a mask or a joint takes the next number, so one comparison tells whether anything has changed.
using Revision = std::uint64_t;
inline Revision latestRevision = 0;

}  // namespace hitmask
