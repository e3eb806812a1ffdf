#include "3d/narrowphase/separation.hpp"

namespace hitmask::dim3 {
namespace {

/// The widest gap along the normal of a flat shape or the face normals of a box. These are precise, unlike the normals
/// of the Minkowski difference, whose faces may be long slivers.
[[gnu::noinline, clang::minsize]] double gapAcrossFaces(const MinkowskiDifference& difference) {
  double widest = -infinity;
  for (const Convex* shape : {&difference.a, &difference.b}) {
    const int count = shape->isBox ? 3 : static_cast<int>(shape->isThin() && shape->count > 2);
    for (int way = 0; way < 2 * count; way++) {
      const Vec normal = shape->isBox ? cofactors(shape->linear)[way / 2]
                                      : normalThrough(shape->corner(0), shape->corner(shape->count / 3),
                                                      shape->corner(2 * shape->count / 3));
      const Vec axis = safeUnit(way % 2 == 0 ? normal : -normal);
      widest = greater(widest, dot(difference.lowestSupport(axis).at, axis));
    }
  }
  return widest;
}

/// Whether the simplex is a tetrahedron with the origin more than |depth| inside, allowing for rounding error.
bool enclosesOriginBy(const Gjk& gjk, double depth) {
  if (gjk.count < 4) return false;
  double size = 0;
  for (const Gjk::Vertex& vertex : gjk.vertices) size += squared(vertex.at);
  return gjk.squaredDepth > depth * depth + 1e-18 * size;
}

}  // namespace

Gjk startGjk(const MinkowskiDifference& difference) {
  return {difference, (difference.b.centre() - difference.a.centre()) + difference.shift};
}

bool isNearerThan(Gjk& gjk, double threshold) {
  const double ofCores = threshold + gjk.difference.radii();
  gjk.run(ofCores, ofCores);
  if (gjk.gap >= ofCores) return false;
  if (gjk.distance < ofCores || enclosesOriginBy(gjk, ofCores)) return true;
  // GJK has all but converged without going under the threshold. Only overlapping cores can still be under it.
  if (ofCores > 0 || gjk.gap > 0 || gapAcrossFaces(gjk.difference) >= ofCores) return false;
  return runEpa(gjk, ofCores).distance < ofCores;
}

Separation separation(Gjk& gjk, double tolerance) {
  gjk.run();
  Separation found = gjk.gap > tolerance ? Separation{gjk.gap, gjk.normal} : runEpa(gjk);
  found.distance -= gjk.difference.radii();
  return found;
}

[[clang::minsize]] Vec sharedPoint(const Gjk& gjk) {
  const auto [onA, onB] = gjk.points();
  const double length = glm::distance(onA, onB), radiusA = gjk.difference.a.rounding.radius,
               radiusB = gjk.difference.b.rounding.radius;
  if (!(length > 0)) return onA;
  return onA + (onB - onA) * ((greater(length - radiusB, -radiusA) + lesser(radiusA, length + radiusB)) / 2 / length);
}

}  // namespace hitmask::dim3
