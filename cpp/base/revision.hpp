#pragma once

#include <cstdint>

namespace hitmask {

/// A global change counter. Each edit of a mask, or move of a compound's child, takes the next number, so one
/// comparison tells whether anything has changed.
using Revision = std::uint64_t;
inline Revision latestRevision = 0;

}  // namespace hitmask
