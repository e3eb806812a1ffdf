#pragma once

#include "3d/shape/shape.hpp"
#include "wasm/objects.hpp"

/// The 3D module's exports. Each function returns an answer or how many numbers it replied, or a status.
namespace hitmask::bindings {

/// The shape that JavaScript staged. Unwinds the call if its placement is out of range.
dim3::PlacedShape operand(int index);
/// The placement within the first operand's outermost pose.
dim3::Placement innerPlacement();

/// The list, as points.
std::span<const Vec3> listedPoints();
/// Lists the points, moved by the shift.
int replyPoints(std::span<const Vec3> points, Vec3 shift = Vec3(0));
/// Replies with a number and two vectors.
int replyWith(double number, Vec3 first, Vec3 second);

}  // namespace hitmask::bindings
