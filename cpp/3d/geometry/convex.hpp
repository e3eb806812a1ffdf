#pragma once

#include "3d/geometry/hull.hpp"

namespace hitmask::dim3 {

/// The sphere or ellipsoid that inflates a Convex (a Minkowski sum): the unit ball under a linear map.
struct Rounding {
  /// The radius of a sphere. An ellipsoid leaves this 0, and sets `isEllipsoid` and the map `ellipsoid`.
  double radius = 0;
  bool isEllipsoid = false;
  Linear ellipsoid;

  static Rounding from(const Linear& map);

  bool isRound() const { return radius > 0 || isEllipsoid; }
  Linear map() const { return isEllipsoid ? ellipsoid : Linear(radius); }
  double ellipsoidSize() const { return isEllipsoid ? stretchOf(ellipsoid) : 0; }
  Vec ellipsoidSupport(Vec direction) const { return ellipsoid * safeUnit(direction * ellipsoid); }
  double supportDistance(Vec axis) const { return isEllipsoid ? glm::length(axis * ellipsoid) : radius; }
};

/// A convex shape as the narrow phase sees it: a transformed Hull or up to four points (a point, segment, triangle or
/// rectangle), inflated by a rounding. Its "core" is the shape without a spherical rounding: GJK and EPA work on cores,
/// and account for the radii afterwards.
struct Convex {
  const Hull* hull = nullptr;
  /// Whether `hull` is Hull::cube().
  bool isBox = false;
  int count = 0;
  /// The transform of `hull`, if there is one.
  Linear linear;
  Vec shift;
  /// The points, already transformed, if there is no hull.
  std::array<Vec, 4> corners;
  Rounding rounding;

  Convex() {}  // NOLINT(modernize-use-equals-default): leaves the numbers uninitialised, even in `Convex()`

  /// Takes at most four points.
  void place(std::span<const Vec> local, const Linear& map, Vec by) {
    hull = nullptr;
    count = static_cast<int>(local.size());
    for (int i = 0; i < count; i++) corners[i] = by + map * local[i];
  }
  void place(const Hull& local, const Linear& map, Vec by) {
    hull = &local;
    count = static_cast<int>(local.vertices.size());
    // Column by column, since copying the whole matrix would compile to a slow call into the WebAssembly engine.
#pragma unroll
    for (int column = 0; column < 3; column++) linear[column] = map[column];
    shift = by;
  }

  bool isPolyhedron() const { return hull != nullptr && hull->isSolid(); }
  /// Whether the shape has no volume.
  bool isThin() const { return !isPolyhedron() && !rounding.isRound(); }
  Vec corner(int index) const { return hull != nullptr ? shift + linear * hull->vertices[index] : corners[index]; }

  /// The index of the support vertex in the direction, ignoring the rounding.
  [[gnu::always_inline]] int farthest(Vec direction) const {
    if (hull != nullptr) {
      const Vec own = direction * linear;
      return isBox ? static_cast<int>(own.x > 0) + 2 * static_cast<int>(own.y > 0) + 4 * static_cast<int>(own.z > 0)
                   : hull->farthest(own);
    }
    int best = 0;
    for (int i = 1; i < count; i++) best = dot(corners[i] - corners[best], direction) > 0 ? i : best;
    return best;
  }

  /// The support function: the largest dot(point, axis) in the shape. With a rounding, the axis must be a unit vector.
  double supportDistance(Vec axis) const;
  Interval along(Vec axis) const { return {-supportDistance(-axis), supportDistance(axis)}; }
  /// An AABB, which for a hull may be loose.
  Box box() const;
  /// A point well inside the shape.
  Vec centre() const;
  /// The transformed vertices. Those of a flat shape are in order around its boundary.
  Vector<Vec> points() const;
  /// A copy, rotated and then translated.
  Convex mappedBy(const Linear& rotation, Vec by) const;
};

}  // namespace hitmask::dim3
