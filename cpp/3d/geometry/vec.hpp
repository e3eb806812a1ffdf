#pragma once

#include <array>
#include <glm/mat3x3.hpp>
#include <span>

#include "math/rings.hpp"

/// All 3D code is in this namespace, and uses the same names as its 2D counterpart.
namespace hitmask::dim3 {

using Vec = Vec3;
/// Column-major: linear[0] is where the x axis goes.
using Linear = glm::dmat3;
using Box = BoxOf<Vec>;
using glm::cross, glm::dot, hitmask::projectionOf;

inline double squared(Vec v) {
  return dot(v, v);
}

/// The triangle's normal, whose length is twice the area. Computed at the widest angle, where rounding error is least.
inline Vec normalThrough(Vec a, Vec b, Vec c) {
  const Vec ab = b - a, bc = c - b, ca = a - c;
  if (squared(ab) >= greater(squared(bc), squared(ca))) return cross(bc, ca);
  return squared(bc) >= squared(ca) ? cross(ca, ab) : cross(ab, bc);
}

/// An orthonormal basis whose last column is the given unit axis.
inline Linear basisAbout(Vec axis) {
  const Vec first = unit(std::abs(axis.x) > 0.7 ? Vec(-axis.y, axis.x, 0) : Vec(0, -axis.z, axis.y));
  return {first, cross(axis, first), axis};
}

/// The cofactor matrix, which transforms normals without keeping their length. A mirroring map flips them.
inline Linear cofactors(const Linear& linear) {
  return {cross(linear[1], linear[2]), cross(linear[2], linear[0]), cross(linear[0], linear[1])};
}

inline Linear magnitudesOf(const Linear& linear) {
  return {magnitudes(linear[0]), magnitudes(linear[1]), magnitudes(linear[2])};
}

/// An upper bound on the factor by which the map lengthens a vector. Exact for a rotation times a scale.
inline double stretchOf(const Linear& linear) {
  return std::sqrt(largest(magnitudesOf(glm::transpose(linear) * linear) * Vec(1)));
}

/// The AABB of the transformed box, which must not be empty.
inline Box mapped(const Box& box, const Linear& linear) {
  Box image{Vec(0), Vec(0)};
  for (int axis = 0; axis < 3; axis++) {
    const Vec low = linear[axis] * box.min[axis], high = linear[axis] * box.max[axis];
    image = {image.min + lesser(low, high), image.max + greater(low, high)};
  }
  return image;
}

inline Box boxAround(std::span<const Vec> points) {
  Box box;
  for (const Vec point : points) box.include(point);
  return box;
}

/// The largest absolute coordinate in the box, which sets the scale of rounding errors.
inline double reachOf(const Box& box) {
  return greater(largest(box.min), largest(box.max));
}

/// Needs at least one point.
inline Vec meanOf(std::span<const Vec> points) {
  Vec sum(0);
  for (const Vec point : points) sum += point - points[0];
  return points[0] + sum / static_cast<double>(points.size());
}

/// Whether two AABBs overlap or touch. An empty box meets nothing.
inline bool boxesOverlap(const Box& a, const Box& b) {
  using simd::F64x2, simd::load;
  const auto apart = (load<F64x2>(&a.min) > load<F64x2>(&b.max)) | (load<F64x2>(&a.max) < load<F64x2>(&b.min)) |
                     (F64x2{a.min.z, b.min.z} > F64x2{b.max.z, a.max.z});
  return !simd::any(simd::as<simd::U32x4>(apart));
}

/// A half-space. signedDistance() is the signed distance from its boundary, negative inside.
struct Plane {
  /// A unit vector.
  Vec normal;
  double offset;

  double signedDistance(Vec point) const { return dot(normal, point) - offset; }
  Plane grown(double by) const { return {normal, offset + by}; }
  Plane flipped() const { return {-normal, -offset}; }
};

}  // namespace hitmask::dim3
