#pragma once

#include <glm/vec4.hpp>

#include "3d/geometry/vec.hpp"

namespace hitmask::dim3 {

/// x, y, z and w, of any length. One of no length turns nothing.
using Quaternion = glm::dvec4;

Linear rotationBy(Quaternion turn);
Quaternion quaternionOf(const Linear& rotation);
/// About a unit axis.
Linear rotationAbout(Vec axis, double angle);

/// An affine map: anchor + offset + linear * point. See the 2D Placement.
struct Placement {
  Linear linear{1};
  Vec offset{0};
  Vec anchor{0};
  double determinant = 1;

  static Placement shift(Vec position) { return {.anchor = position}; }
  static Placement from(Vec position, Quaternion turn, Vec scale);
  static Placement from(const Linear& linear, Vec translation);

  /// Applies inner first, then this.
  Placement operator*(const Placement& inner) const;

  /// Followed by a move that leaves the anchor be.
  Placement movedBy(Vec by) const { return {linear, offset + by, anchor, determinant}; }
  Box apply(const Box& box) const { return mapped(box, linear).shifted(offset).shifted(anchor); }

  /// A zero scale: whatever it places is empty.
  bool isCollapsed() const { return std::abs(determinant) < minDeterminant; }
  /// False for NaN too.
  bool isWithinLimits() const;
};

}  // namespace hitmask::dim3
