#pragma once

#include "3d/geometry/hull.hpp"

namespace hitmask::dim3 {

/// What a round shape is drawn with: the image of the unit ball under a linear map.
struct Rounding {
  /// Set for a sphere, and then the map is not.
  double radius = 0;
  bool isOval = false;
  Linear oval;

  static Rounding from(const Linear& map);

  bool isRound() const { return radius > 0 || isOval; }
  Linear map() const { return isOval ? oval : Linear(radius); }
  double ovalSize() const { return isOval ? stretchOf(oval) : 0; }
  Vec ovalSupport(Vec direction) const { return oval * safeUnit(direction * oval); }
  double reachAlong(Vec axis) const { return isOval ? glm::length(axis * oval) : radius; }
};

/// A placed hull, or up to four points round a flat shape, traced with a rounding. Its core leaves out a spherical
/// rounding.
struct Convex {
  const Hull* hull = nullptr;
  /// Whether the hull is the cube.
  bool isBox = false;
  int count = 0;
  /// For a hull.
  Linear linear;
  Vec shift;
  /// Without one.
  std::array<Vec, 4> corners;
  Rounding rounding;

  Convex() {}  // NOLINT(modernize-use-equals-default): leaves the numbers unset, also under Convex()

  /// Up to four points.
  void place(std::span<const Vec> local, const Linear& map, Vec by) {
    hull = nullptr;
    count = static_cast<int>(local.size());
    for (int i = 0; i < count; i++) corners[i] = by + map * local[i];
  }
  void place(const Hull& local, const Linear& map, Vec by) {
    hull = &local;
    count = static_cast<int>(local.vertices.size());
    // Copied whole, it would take a call into the engine.
    linear = {map[0], map[1], map[2]};
    shift = by;
  }

  bool isPolyhedron() const { return hull != nullptr && hull->isSolid(); }
  /// Without volume.
  bool isThin() const { return !isPolyhedron() && !rounding.isRound(); }
  Vec corner(int index) const { return hull != nullptr ? shift + linear * hull->vertices[index] : corners[index]; }

  /// The index of the corner that is farthest in the direction.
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

  /// How far it extends along an axis, which must be a unit vector if the rounding is round.
  double reachAlong(Vec axis) const;
  Interval along(Vec axis) const { return {-reachAlong(-axis), reachAlong(axis)}; }
  /// Holds it, and for a hull may be loose.
  Box box() const;
  /// A point well inside it.
  Vec centre() const;
  /// Of a thin one, they run round its rim.
  Vector<Vec> points() const;
  /// After a further map.
  Convex mappedBy(const Linear& rotation, Vec by) const;
};

}  // namespace hitmask::dim3
