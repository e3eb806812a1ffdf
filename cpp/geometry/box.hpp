#pragma once

#include "core/constants.hpp"
#include "geometry/vec.hpp"

namespace hitmask {

/// Axis-aligned, and empty until something is included. Stored as corners, so that abutting boxes stay abutting.
struct Box {
  Vec min{infinity};
  Vec max{-infinity};

  bool isEmpty() const { return !(min.x <= max.x && min.y <= max.y); }
  Box shifted(Vec by) const { return {min + by, max + by}; }
  Box grown(Vec by) const { return {min - by, max + by}; }
  Vec size() const { return max - min; }
  Vec centre() const { return (min + max) / 2.0; }
  Box operator&(const Box& other) const { return {greater(min, other.min), lesser(max, other.max)}; }
  bool operator==(const Box&) const = default;

  void include(Vec point) { include(Box{point, point}); }
  void include(const Box& other) {
    min = lesser(min, other.min);
    max = greater(max, other.max);
  }

  /// The box around the image of this one, which must not be empty.
  Box mapped(const Linear& linear) const {
    using simd::greater, simd::lesser;
    const simd::F64x2 left = lanes(linear[0]) * min.x, right = lanes(linear[0]) * max.x;
    const simd::F64x2 top = lanes(linear[1]) * min.y, bottom = lanes(linear[1]) * max.y;
    return {toVec(lesser(left, right) + lesser(top, bottom)), toVec(greater(left, right) + greater(top, bottom))};
  }
};

}  // namespace hitmask
