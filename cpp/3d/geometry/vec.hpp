#pragma once

#include <array>
#include <glm/mat3x3.hpp>
#include <span>

#include "math/rings.hpp"

/// Everything in 3D is in this namespace, under the names that it has in 2D.
namespace hitmask::dim3 {

using Vec = Vec3;
/// Column-major: linear[0] is where the x axis goes.
using Linear = glm::dmat3;
using Box = BoxOf<Vec>;
using glm::cross, glm::dot, hitmask::projectionOf;

inline double squared(Vec v) {
  return dot(v, v);
}

/// Twice the triangle's area, as a vector. It is taken at the widest corner, where it loses least to rounding.
inline Vec normalThrough(Vec a, Vec b, Vec c) {
  const Vec ab = b - a, bc = c - b, ca = a - c;
  if (squared(ab) >= greater(squared(bc), squared(ca))) return cross(bc, ca);
  return squared(bc) >= squared(ca) ? cross(ca, ab) : cross(ab, bc);
}

/// Three unit vectors at right angles, of which the last is the given one.
inline Linear basisAbout(Vec axis) {
  const Vec first = unit(std::abs(axis.x) > 0.7 ? Vec(-axis.y, axis.x, 0) : Vec(0, -axis.z, axis.y));
  return {first, cross(axis, first), axis};
}

/// Takes the normals of planes along with the map, at any length. They keep their side unless it mirrors.
inline Linear cofactors(const Linear& linear) {
  return {cross(linear[1], linear[2]), cross(linear[2], linear[0]), cross(linear[0], linear[1])};
}

inline Linear magnitudesOf(const Linear& linear) {
  return {magnitudes(linear[0]), magnitudes(linear[1]), magnitudes(linear[2])};
}

/// At least the most that the map lengthens a vector, and just that for a rotation times a scale.
inline double stretchOf(const Linear& linear) {
  return std::sqrt(largest(magnitudesOf(glm::transpose(linear) * linear) * Vec(1)));
}

/// The box around the image of one that is not empty.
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

inline double reachOf(const Box& box) {
  return greater(largest(box.min), largest(box.max));
}

/// Of at least one.
inline Vec meanOf(std::span<const Vec> points) {
  Vec sum(0);
  for (const Vec point : points) sum += point - points[0];
  return points[0] + sum / static_cast<double>(points.size());
}

/// Touching counts. An empty box meets nothing.
inline bool meet(const Box& a, const Box& b) {
  using simd::F64x2, simd::load;
  const auto apart = (load<F64x2>(&a.min) > load<F64x2>(&b.max)) | (load<F64x2>(&a.max) < load<F64x2>(&b.min)) |
                     (F64x2{a.min.z, b.min.z} > F64x2{b.max.z, a.max.z});
  return !simd::any(simd::as<simd::U32x4>(apart));
}

/// Its inside is where heightOf() is negative.
struct Plane {
  /// A unit vector.
  Vec normal;
  double offset;

  double heightOf(Vec point) const { return dot(normal, point) - offset; }
  Plane grown(double by) const { return {normal, offset + by}; }
  Plane flipped() const { return {-normal, -offset}; }
};

}  // namespace hitmask::dim3
