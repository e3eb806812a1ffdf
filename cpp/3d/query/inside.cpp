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
  Faces parts;
  parts.points.reserve(6 * ring.size() + 16);
  parts.ends.reserve(6);
  parts.add(ring);
  for (int side = 0; side < 5; side++) {
    const Vec corner = triangle.corners[side % 3];
    const Vec outward =
        side < 3 ? safeUnit(cross(triangle.corners[(side + 1) % 3] - corner, normal)) : (side == 3 ? normal : -normal);
    // The last part is read while the next is appended, so the points must not move.
    parts.points.reserve(parts.points.size() + 2 * parts[side].size());
    parts.addClipped(parts[side], {outward, dot(outward, corner) + 2 * tolerance});
    if (parts.count() == side + 1) return std::nullopt;
  }
  return meanOf(parts[5]);
}

/// On the surface, the answer may be either.
bool encloses(const ShapeView& solid, Vec point) {
  return solid.isSolidMesh() &&
         solid.mesh->encloses((point - solid.shift) * cofactors(solid.linear) / solid.placed.placement.determinant);
}

}  // namespace

bool isStrictlyInside(const ShapeView& solid, Vec point, Vec origin, double tolerance) {
  bool isInside = encloses(solid, point);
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
      const Vec point = *middle + normal * way;
      if (encloses(pair.b, point) && isInside(0, point) && isInside(1, point)) return point;
    }
    return std::nullopt;
  }
  for (const int side : {0, 1}) {
    if (!pair.view(1 - side).isSolidMesh()) continue;
    const Convex& triangle = side == 0 ? b : a;
    const Vec across = safeUnit(normalOf(triangle));
    for (const Vec corner : rings[side]) {
      // A way into the solid leaves the plane of some triangle that it starts on, and is probed for that triangle.
      if (std::abs(dot(corner - triangle.corners[0], across)) <= tolerance) continue;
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

bool entersSolid(const ShapeView& solid, const Convex& triangle, const Convex& piece, Vec motion, Interval times,
                 Vec origin, double tolerance) {
  const double closing = std::abs(dot(safeUnit(normalOf(triangle)), motion));
  // Whatever enters a solid passes through a triangle that is not parallel to the motion.
  if (!solid.isSolidMesh() || !(closing > 1e-9 * glm::length(motion))) return false;
  const auto isDeeperThan = [&](double depth, Vec point) { return isStrictlyInside(solid, point, origin, depth); };
  // The first point to touch may stay on the solid's outline, so the touch is also taken once it has widened.
  for (const double time : {times.min, (times.min + times.max) / 2}) {
    const std::optional<Vec> middle =
        middleOfTouch(piece.mappedBy(Linear(1), motion * time).points(), triangle, tolerance);
    if (!middle) continue;
    if (isDeeperThan(tolerance, *middle + motion * (times.max - time))) return true;
    // At a grazing angle it takes longer to sink in. If it is deep by then, it has come in by another triangle.
    const double sinking = lesser(1 - time, 4 * tolerance / closing);
    const Vec sunk = *middle + motion * sinking;
    if (time + sinking > times.max && isDeeperThan(tolerance, sunk) && !isDeeperThan(8 * tolerance, sunk)) return true;
  }
  return false;
}

}  // namespace hitmask::dim3
