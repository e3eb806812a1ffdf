#pragma once

#include <array>
#include <span>

#include "math/rings.hpp"

namespace hitmask {

/// The circle or ellipse by which a convex hull is inflated: the image of the unit disc under a linear map.
struct Rounding {
  /// A circle's radius. 0 for an ellipse, or for no rounding.
  double radius = 0;
  bool isEllipse = false;
  /// Maps the unit disc to the ellipse, with a positive determinant. Valid only if isEllipse.
  Linear ellipse;

  static Rounding from(const Linear& map);

  bool isRound() const { return radius > 0 || isEllipse; }
  Linear map() const { return isEllipse ? ellipse : Linear(radius); }
  /// Between 1 and 1.5 times the ellipse's semi-major axis. 0 if there is no ellipse.
  double ellipseSize() const {
    return isEllipse ? std::sqrt(glm::dot(ellipse[0], ellipse[0]) + glm::dot(ellipse[1], ellipse[1])) : 0;
  }
  /// The ellipse's support point in that direction. Zero if there is no ellipse.
  Vec ellipseSupport(Vec direction) const {
    const double reach = isEllipse ? glm::length(direction * ellipse) : 0;
    return reach > 0 ? ellipse * (direction * ellipse / reach) : Vec(0);
  }
  /// Half the width of the projection on a unit axis.
  double supportDistance(Vec axis) const { return isEllipse ? glm::length(axis * ellipse) : radius; }
};

/// A convex hull inflated by a circle or an ellipse (a Minkowski sum): a polygon, segment, circle, capsule or ellipse.
/// Three or more points run clockwise on a canvas (y down), and may repeat.
///
/// The "core" is the shape without its circular radius: the hull, plus the ellipse if there is one.
struct Convex {
  static constexpr int maxCorners = 16;

  int count = 0;
  /// External storage for the points, used instead of `corners` if there are over maxCorners.
  const Vec* ring = nullptr;
  Rounding rounding;
  std::array<Vec, maxCorners> corners;

  Convex() {}  // NOLINT(modernize-use-equals-default): leaves the corners unset, also under Convex()
  Convex(std::initializer_list<Vec> list) : count(static_cast<int>(list.size())) {
    std::ranges::copy(list, corners.begin());
  }

  static Convex around(const Box& box) { return {box.min, {box.max.x, box.min.y}, box.max, {box.min.x, box.max.y}}; }

  std::span<const Vec> points() const { return {ring != nullptr ? ring : corners.data(), std::size_t(count)}; }
  /// Whether the shape has no width: a point or a segment, without rounding.
  bool isThin() const { return count < 3 && !rounding.isRound(); }

  /// Sets the corners to the `local` points, transformed.
  void place(std::span<const Vec> local, const Linear& linear, Vec shift) {
    count = static_cast<int>(local.size());
    mapRing(local, linear, shift, corners.data());
  }

  /// Transforms a ring into `mapped`. Reverses the order under a reflection, so that the ring stays clockwise.
  static void mapRing(std::span<const Vec> local, const Linear& linear, Vec shift, Vec* mapped) {
    const bool mirrors = cross(linear[0], linear[1]) < 0;
    const simd::F64x2 xAxis = lanes(linear[0]), yAxis = lanes(linear[1]), origin = lanes(shift);
    if (mirrors) mapped += local.size() - 1;
    for (std::size_t i = 0; i < local.size(); i++) {
      simd::store(mirrors ? mapped - i : mapped + i, origin + (xAxis * local[i].x + yAxis * local[i].y));
    }
  }

  /// The support point of the hull, without any rounding.
  Vec supportVertex(Vec direction) const;
  /// The support point of the core, which includes an elliptical rounding but not a circular one.
  Vec coreSupport(Vec direction) const { return supportVertex(direction) + rounding.ellipseSupport(direction); }
  /// The projection of the whole shape on a unit axis.
  Interval along(Vec axis) const;
  Box box() const;
};

/// An arc of under half a turn: the points centre + rounding.map() * u, for unit vectors u between `from` and `to`.
struct Arc {
  Vec centre;
  Vec from;
  Vec to;
};

/// The outline of a rounded point or segment, as four clockwise arcs. A straight side joins arcs that do not meet.
std::array<Arc, 4> quarterArcs(const Convex& round);

}  // namespace hitmask
