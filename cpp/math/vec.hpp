#pragma once

#include <algorithm>
#include <cmath>
#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <glm/mat2x2.hpp>
#include <glm/matrix.hpp>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>

#include "base/scalar.hpp"

namespace hitmask {

using Vec = glm::dvec2;
using Vec3 = glm::dvec3;
/// A 2 x 2 linear map. Column-major: linear[0] is the image of the x axis.
using Linear = glm::dmat2;

inline simd::F64x2 lanes(Vec v) {
  return simd::F64x2{v.x, v.y};
}
inline Vec toVec(simd::F64x2 pair) {
  return {pair[0], pair[1]};
}

inline Vec lesser(Vec a, Vec b) {
  return toVec(simd::lesser(lanes(a), lanes(b)));
}
inline Vec greater(Vec a, Vec b) {
  return toVec(simd::greater(lanes(a), lanes(b)));
}
inline Vec magnitudes(Vec v) {
  return toVec(simd::magnitudes(lanes(v)));
}
/// The largest absolute component (the infinity norm).
inline double largest(Vec v) {
  return greater(std::abs(v.x), std::abs(v.y));
}

inline Vec3 lesser(Vec3 a, Vec3 b) {
  return {lesser(Vec(a), Vec(b)), lesser(a.z, b.z)};
}
inline Vec3 greater(Vec3 a, Vec3 b) {
  return {greater(Vec(a), Vec(b)), greater(a.z, b.z)};
}
inline Vec3 magnitudes(Vec3 v) {
  return {std::abs(v.x), std::abs(v.y), std::abs(v.z)};
}
inline double largest(Vec3 v) {
  return greater(largest(Vec(v)), std::abs(v.z));
}

inline double cross(Vec a, Vec b) {
  return a.x * b.y - a.y * b.x;
}
/// A quarter turn, from the x axis toward the y axis.
inline Vec perpendicular(Vec v) {
  return {-v.y, v.x};
}
/// Normalizes v. Dividing, unlike multiplying by the reciprocal, gives exactly an axis for a vector along one.
inline Vec unit(Vec v) {
  return toVec(lanes(v) / glm::length(v));
}

inline Vec3 unit(Vec3 v) {
  return v / glm::length(v);
}

/// Normalizes v even if its squared length would overflow or underflow. The zero vector gives the x axis.
template <class Point>
Point safeUnit(Point v) {
  const double size = largest(v);
  if (size > 0) return unit(v / size);
  v = Point(0);
  v.x = 1;
  return v;
}

/// The same products as GLM's operators, a column at a time in SIMD lanes.
inline Vec product(Vec v, double factor) {
  return toVec(lanes(v) * factor);
}
inline Vec product(const Linear& linear, Vec v) {
  return toVec(lanes(linear[0]) * v.x + lanes(linear[1]) * v.y);
}
inline Linear product(const Linear& outer, const Linear& inner) {
  return {product(outer, inner[0]), product(outer, inner[1])};
}

/// The size of the AABB of a unit square under the linear map.
inline Vec unitSquareExtent(const Linear& linear) {
  return toVec(simd::magnitudes(lanes(linear[0])) + simd::magnitudes(lanes(linear[1])));
}

}  // namespace hitmask
