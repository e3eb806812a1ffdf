#pragma once

#include <glm/vec4.hpp>

#include "3d/geometry/vec.hpp"

namespace hitmask::dim3 {

/// (x, y, z, w), not necessarily normalised. The zero quaternion counts as the identity.
using Quaternion = glm::dvec4;

Linear rotationBy(Quaternion turn);
Quaternion quaternionOf(const Linear& rotation);
/// The axis must be a unit vector.
Linear rotationAbout(Vec axis, double angle);

/// An affine map: anchor + offset + linear * point.
///
/// The anchor is the outermost translation. It is kept separate so that two shapes far from the origin can subtract
/// their anchors before anything small is added.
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

  /// This placement followed by a translation, which goes into the offset so that the anchor stays the same.
  Placement movedBy(Vec by) const { return {linear, offset + by, anchor, determinant}; }
  Box apply(const Box& box) const { return mapped(box, linear).shifted(offset).shifted(anchor); }

  /// Whether the scale is effectively zero, which makes any shape empty.
  bool isCollapsed() const { return std::abs(determinant) < minDeterminant; }
  /// Whether every number is within maxCoordinate. False for NaN.
  bool isWithinLimits() const;
};

}  // namespace hitmask::dim3
