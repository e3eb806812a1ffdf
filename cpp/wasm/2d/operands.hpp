#pragma once

#include <array>

#include "2d/shape/store.hpp"
#include "wasm/2d/messages.hpp"
#include "wasm/channel.hpp"

/// How 2D shapes cross between JavaScript and the module.
namespace hitmask::bindings {

/// JavaScript writes ("stages") the one or two placed shapes of a call here, just before it.
inline std::array<Operand, 2> operands;

/// The staged shape with that index. Unwinds the call if its placement is out of range.
PlacedShape operand(int index);

/// Takes the rings that JavaScript wrote to the list: for each, its number of points and then their coordinates.
Rings takeRings();
/// Lists rings in that same form.
int replyRings(const Rings& rings, double scale = 1);

using store::masks;

/// Stores the mask, and returns its new handle.
int adopt(Mask mask);

}  // namespace hitmask::bindings
