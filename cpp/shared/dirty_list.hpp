#pragma once

/// JavaScript writes a body's pose straight into memory, and links the body into its world's dirty list, which the next
/// call drains. A link is a body's index plus the bias, or the end mark. A body whose own link is 0 is not listed.
namespace hitmask {

inline constexpr int dirtyListEnd = 1;
inline constexpr int dirtyLinkBias = 2;

}  // namespace hitmask
