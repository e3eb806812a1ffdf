#include "3d/query/inside.hpp"

#include "3d/geometry/faces.hpp"
#include "3d/narrowphase/separation.hpp"
#include "3d/query/near_pairs.hpp"

namespace hitmask::dim3 {
namespace {

/// The fraction of the way to a vertex that a probe moves: too little to cross a thin wall, but far over the tolerance.
constexpr double probeFraction = 1e-4;

/// The mean of the vertices of the part of the polygon that touches the triangle.
std::optional<Vec> middleOfTouch(std::span<const Vec> ring, const Convex& triangle, double tolerance) {
  const Vec normal = safeUnit(normalOf(triangle));
  Faces left;
  left.add(ring);
  for (int side = 0; side < 5; side++) {
    const Vec corner = triangle.corners[side % 3];
    const Vec outward =
        side < 3 ? safeUnit(cross(triangle.corners[(side + 1) % 3] - corner, normal)) : (side == 3 ? normal : -normal);
    left = clipped(left, {outward, dot(outward, corner) + 2 * tolerance});
  }
  return left.points.empty() ? std::nullopt : std::optional(meanOf(left.points));
}

}  // namespace

bool isStrictlyInside(const ShapeView& solid, Vec point, Vec origin, double tolerance) {
  if (!solid.isSolidMesh()) return false;
  const Vec own = (point - solid.shift) * cofactors(solid.linear) / solid.placed.placement.determinant;
  bool isInside = solid.mesh->encloses(own);
  if (!isInside) return false;
  const PlacedShape probe{Shape(), Placement::shift(origin).movedBy(point)};
  forEachNearPair(solid.placed, probe, origin, tolerance,
                  [&](const ShapePair&, const Convex& triangle, const Convex& pointShape) {
                    const MinkowskiDifference difference{triangle, pointShape};
                    Gjk gjk = startGjk(difference);
                    return isInside = !isNearerThan(gjk, tolerance);
                  });
  return isInside;
}

std::optional<Vec> enclosedPoint(const ShapePair& pair, Vec origin) {
  for (const int side : {0, 1}) {
    const ShapeView &solid = pair.view(side), &other = pair.view(1 - side);
    const std::size_t count = other.isConvex() ? 1 : other.mesh->seeds.size();
    for (std::size_t i = 0; i < count && solid.isSolidMesh(); i++) {
      const Vec point = other.isConvex() ? other.whole.centre()
                                         : other.shift + other.linear * other.mesh->vertices[other.mesh->seeds[i]];
      if (isStrictlyInside(solid, point, origin, pair.tolerance)) return point;
    }
  }
  return std::nullopt;
}

std::optional<Vec> pointPastTouch(const ShapePair& pair, const Convex& a, const Convex& b, Vec origin) {
  const double tolerance = pair.tolerance;
  const std::array rings{a.points(), b.points()};
  const bool clipsByA = pair.a.mesh != nullptr;
  const std::optional<Vec> middle = middleOfTouch(rings[clipsByA ? 1 : 0], clipsByA ? a : b, tolerance);
  if (!middle) return std::nullopt;
  // `middle` may lie a few tolerances off either piece, so a probe must be deeper than that to count.
  const auto isInside = [&](int side, Vec point) {
    return isStrictlyInside(pair.view(side), point, origin, 6 * tolerance);
  };
  const bool areMeshes = pair.a.mesh != nullptr && pair.b.mesh != nullptr;
  const Vec normal = safeUnit(normalOf(clipsByA ? a : b));
  if (areMeshes && largest(cross(normal, safeUnit(normalOf(b)))) < 1e-7) {
    // Coplanar faces have either both solids on the same side, which is an overlap, or one on each side.
    const double step = greater(
        16 * tolerance, probeFraction * lesser(pair.a.thickness, glm::distance(a.corners[0], a.corners[1])) / 16);
    for (const double way : {step, -step}) {
      if (isInside(0, *middle + normal * way) && isInside(1, *middle + normal * way)) return *middle + normal * way;
    }
    return std::nullopt;
  }
  for (const int side : {0, 1}) {
    for (const Vec corner : rings[side]) {
      const double length = glm::distance(corner, *middle);
      // The longer probe handles shallow angles. The shorter handles a short path through the solid, as near an edge.
      for (const double share : {probeFraction, 0.0}) {
        const Vec point = *middle + (corner - *middle) * lesser(1, greater(share, 64 * tolerance / length));
        if (isInside(1 - side, point)) return point;
      }
    }
  }
  return std::nullopt;
}

}  // namespace hitmask::dim3
