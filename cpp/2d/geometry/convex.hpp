#pragma once

#include <array>
#include <span>

#include "math/rings.hpp"

namespace hitmask {

/// What a round shape is drawn with: the image of the unit disc under a linear map.
struct Rounding {
  /// Set for a circle, and then the map is not.
  double radius = 0;
  bool isOval = false;
  /// Its determinant is positive.
  Linear oval;

  static Rounding from(const Linear& map);

  bool isRound() const { return radius > 0 || isOval; }
  Linear map() const { return isOval ? oval : Linear(radius); }
  /// At least the oval's longest radius, and at most 1.5 times it.
  double ovalSize() const { return isOval ? std::sqrt(glm::dot(oval[0], oval[0]) + glm::dot(oval[1], oval[1])) : 0; }
  /// The oval's farthest point in that direction.
  Vec ovalSupport(Vec direction) const {
    const double reach = isOval ? glm::length(direction * oval) : 0;
    return reach > 0 ? oval * (direction * oval / reach) : Vec(0);
  }
  double reachAlong(Vec axis) const { return isOval ? glm::length(axis * oval) : radius; }
};

/// The hull of some points, traced with a rounding. Three or more run clockwise on a canvas, and may repeat.
struct Convex {
  static constexpr int maxCorners = 16;

  int count = 0;
  /// Where the points are, if there are over maxCorners.
  const Vec* ring = nullptr;
  Rounding rounding;
  std::array<Vec, maxCorners> corners;

  Convex() {}  // NOLINT(modernize-use-equals-default): leaves the corners unset, also under Convex()
  Convex(std::initializer_list<Vec> list) : count(static_cast<int>(list.size())) {
    std::ranges::copy(list, corners.begin());
  }

  static Convex around(const Box& box) { return {box.min, {box.max.x, box.min.y}, box.max, {box.min.x, box.max.y}}; }

  std::span<const Vec> points() const { return {ring != nullptr ? ring : corners.data(), std::size_t(count)}; }
  /// A point or a segment.
  bool isThin() const { return count < 3 && !rounding.isRound(); }

  /// Sets the corners to the images of those points.
  void place(std::span<const Vec> local, const Linear& linear, Vec shift) {
    count = static_cast<int>(local.size());
    mapRing(local, linear, shift, corners.data());
  }

  /// Reverses the order under a mirroring, so that it stays clockwise.
  static void mapRing(std::span<const Vec> local, const Linear& linear, Vec shift, Vec* mapped) {
    const bool mirrors = cross(linear[0], linear[1]) < 0;
    const simd::F64x2 xAxis = lanes(linear[0]), yAxis = lanes(linear[1]), origin = lanes(shift);
    if (mirrors) mapped += local.size() - 1;
    for (std::size_t i = 0; i < local.size(); i++) {
      simd::store(mirrors ? mapped - i : mapped + i, origin + (xAxis * local[i].x + yAxis * local[i].y));
    }
  }

  /// The farthest of the points in that direction.
  Vec farthestCorner(Vec direction) const;
  /// The farthest point in that direction, leaving a circular rounding out.
  Vec coreSupport(Vec direction) const { return farthestCorner(direction) + rounding.ovalSupport(direction); }
  /// Its projection on a unit axis.
  Interval along(Vec axis) const;
  Box box() const;
};

/// Part of a round outline, under half a turn: centre + rounding.map() * u, for unit vectors u from one to the other.
struct Arc {
  Vec centre;
  Vec from;
  Vec to;
};

/// The outline of one or two points with a round rounding, clockwise. A straight side joins arcs that do not meet.
std::array<Arc, 4> quarterArcs(const Convex& round);

}  // namespace hitmask
