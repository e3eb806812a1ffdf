#pragma once

#include "base/constants.hpp"
#include "math/vec.hpp"

namespace hitmask {

/// An AABB, empty until something is included. Stored as min and max corners, so that abutting boxes abut exactly.
template <class Point>
struct BoxOf {
  Point min{infinity};
  Point max{-infinity};

  bool isEmpty() const {
    constexpr int last = Point::length() - 1;
    return !(min.x <= max.x && min.y <= max.y && min[last] <= max[last]);
  }
  BoxOf shifted(Point by) const { return {min + by, max + by}; }
  BoxOf grown(Point by) const { return {min - by, max + by}; }
  Point size() const { return max - min; }
  Point centre() const { return (min + max) / 2.0; }
  BoxOf operator&(const BoxOf& other) const { return {greater(min, other.min), lesser(max, other.max)}; }
  bool operator==(const BoxOf&) const = default;

  void include(Point point) { include(BoxOf{point, point}); }
  void include(const BoxOf& other) {
    min = lesser(min, other.min);
    max = greater(max, other.max);
  }

  /// The AABB of this box under a linear map about that origin. 2D only, and the box must not be empty.
  [[gnu::always_inline]] BoxOf mapped(const Linear& linear, Vec origin = Vec(0)) const {
    using simd::greater, simd::lesser;
    const simd::F64x2 low = lanes(min) - lanes(origin), high = lanes(max) - lanes(origin);
    const simd::F64x2 left = lanes(linear[0]) * low[0], right = lanes(linear[0]) * high[0];
    const simd::F64x2 top = lanes(linear[1]) * low[1], bottom = lanes(linear[1]) * high[1];
    return {toVec(lesser(left, right) + lesser(top, bottom)), toVec(greater(left, right) + greater(top, bottom))};
  }
};

using Box = BoxOf<Vec>;

}  // namespace hitmask
