#pragma once

#include "base/constants.hpp"
#include "math/box.hpp"
#include "math/direction.hpp"
#include "math/vec.hpp"

namespace hitmask {

/// As on a canvas: translate(position), rotate(rotation), scale(scale), translate(-pivot).
struct Pose {
  Vec position{0};
  double rotation = 0;
  Vec scale{1};
  Vec pivot{0};

  /// A quick, conservative check that the pose is finite and that its Placement will pass isWithinLimits().
  bool isSurelyInRange() const {
    using simd::magnitudes;
    const simd::F64x2 factors = magnitudes(lanes(scale)) + magnitudes(lanes(pivot)) + std::abs(rotation);
    return !simd::any(~simd::as<simd::U32x4>((magnitudes(lanes(position)) <= maxCoordinate) & (factors < 1e7)));
  }
};

inline Linear rotationBy(double angle) {
  const Vec along = toVec(direction(angle));
  return {along, perpendicular(along)};
}

/// An affine map: anchor + offset + linear * point.
///
/// The anchor is the outermost translation. It is stored separately so that two shapes far from the origin can subtract
/// their anchors before anything small is added, which keeps precision.
struct Placement {
  Linear linear{1};
  Vec offset{0};
  Vec anchor{0};
  /// The determinant of `linear`. Carried through products, where recomputing it could round a zero scale to a tiny
  /// one.
  double determinant = 1;

  static Placement shift(Vec position) { return {.anchor = position}; }
  [[gnu::always_inline]] static Placement from(const Pose& pose) {
    const Vec along = pose.rotation == 0 ? Vec(1, 0) : toVec(direction(pose.rotation));
    const Linear linear(product(along, pose.scale.x), product(perpendicular(along), pose.scale.y));
    return {linear, toVec(-lanes(product(linear, pose.pivot))), pose.position, pose.scale.x * pose.scale.y};
  }

  static Placement from(const Linear& linear, Vec translation);

  /// Applies inner first, then this.
  Placement operator*(const Placement& inner) const {
    return {linear * inner.linear, offset + linear * (inner.anchor + inner.offset), anchor,
            determinant * inner.determinant};
  }

  /// This placement followed by a translation, which goes into the offset and leaves the anchor unchanged.
  Placement movedBy(Vec shift) const { return {linear, offset + shift, anchor, determinant}; }

  /// The same map, for local coordinates measured in units of `size`, such as pixels.
  Placement inStepsOf(double size) const {
    return {{product(linear[0], size), product(linear[1], size)}, offset, anchor, determinant * size * size};
  }

  Vec apply(Vec point) const { return anchor + (offset + linear * point); }
  Box apply(const Box& box) const { return box.mapped(linear).shifted(offset).shifted(anchor); }

  /// The vector from this placement's origin to the other's.
  Vec towards(const Placement& other) const {
    return toVec((lanes(other.anchor) - lanes(anchor)) + (lanes(other.offset) - lanes(offset)));
  }

  /// Whether the scale is zero along some direction. A shape with such a placement is empty.
  bool isCollapsed() const { return std::abs(determinant) < minDeterminant; }

  bool isAxisAligned() const {
    return (linear[0].y == 0 && linear[1].x == 0) || (linear[0].x == 0 && linear[1].y == 0);
  }

  /// The placement must not be collapsed.
  [[gnu::always_inline]] Linear inverseLinear() const {
    const simd::F64x2 factors = simd::F64x2{1, -1} * (1 / determinant);
    return {toVec(lanes({linear[1].y, linear[0].y}) * factors), toVec(lanes({linear[1].x, linear[0].x}) * -factors)};
  }

  /// The largest magnitude involved in transforming local coordinates of up to `size`. Rounding error scales with it.
  [[gnu::always_inline]] double reach(double size) const {
    return largest(greater(greater(magnitudes(anchor), magnitudes(offset)), product(unitSquareExtent(linear), size)));
  }

  /// Whether the matrix and both translations are within maxCoordinate. False for NaN.
  bool isWithinLimits() const {
    const auto fits = [](Vec v) { return simd::as<simd::U32x4>(simd::magnitudes(lanes(v)) <= maxCoordinate); };
    return !simd::any(~(fits(linear[0]) & fits(linear[1]) & fits(offset) & fits(anchor)));
  }
};

}  // namespace hitmask
