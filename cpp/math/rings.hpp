#pragma once

#include "math/points.hpp"

namespace hitmask {

/// Closed polygon outlines (rings), stored back to back. No ring repeats its first point.
template <class Point>
struct RingsOf {
  Vector<Point> points;
  /// For each ring, the index just past its last point.
  Vector<int> ends;

  void closeRing() { ends.push_back(static_cast<int>(points.size())); }
  int count() const { return static_cast<int>(ends.size()); }
  int begin(int ring) const { return ring == 0 ? 0 : ends[ring - 1]; }
  Points<Point> operator[](int ring) const { return {points.data() + begin(ring), points.data() + ends[ring]}; }
};

using Rings = RingsOf<Vec>;

/// Positive for a ring that runs clockwise on a canvas, where y points down.
inline double signedArea(std::span<const Vec> ring) {
  double twice = 0;
  for (std::size_t i = 2; i < ring.size(); i++) twice += cross(ring[i - 1] - ring[0], ring[i] - ring[0]);
  return twice / 2;
}

inline Box boxAround(std::span<const Vec> points) {
  Box box;
  for (const Vec point : points) box.include(point);
  return box;
}

}  // namespace hitmask
