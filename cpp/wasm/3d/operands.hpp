#pragma once

#include "wasm/3d/messages.hpp"
#include "wasm/objects.hpp"

/// How 3D shapes cross between JavaScript and the module. JavaScript writes ("stages") the one or two placed shapes of
/// a call just before it.
namespace hitmask::dim3::bindings {

/// The staged shape with that index. Unwinds the call if its placement is out of range.
PlacedShape operand(int index);
/// The first operand's placement without its outermost pose.
Placement innerPlacement();

/// What JavaScript wrote to the list, as points.
std::span<const Vec> listedPoints();
/// Lists the points, moved by the shift.
int replyPoints(std::span<const Vec> points, Vec shift = Vec(0));

}  // namespace hitmask::dim3::bindings
