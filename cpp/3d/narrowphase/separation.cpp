#include "3d/narrowphase/separation.hpp"

namespace hitmask::dim3 {
namespace {

/// The widest gap across a flat shape or a box's faces. Their own normals are exact where those of a difference, whose
/// faces may be long slivers, are not.
[[gnu::noinline, clang::minsize]] double gapAcrossFaces(const Difference& difference) {
  double widest = -infinity;
  for (const Convex* shape : {&difference.a, &difference.b}) {
    const int count = shape->isBox ? 3 : static_cast<int>(shape->isThin() && shape->count > 2);
    for (int way = 0; way < 2 * count; way++) {
      const Vec normal = shape->isBox ? cofactors(shape->linear)[way / 2]
                                      : normalThrough(shape->corner(0), shape->corner(shape->count / 3),
                                                      shape->corner(2 * shape->count / 3));
      const Vec axis = safeUnit(way % 2 == 0 ? normal : -normal);
      widest = greater(widest, dot(difference.leastAlong(axis).at, axis));
    }
  }
  return widest;
}

/// Whether a simplex of four holds the origin by more than that, beyond what rounding could make it seem.
bool holdsBeyond(const Gjk& search, double depth) {
  if (search.count < 4) return false;
  double size = 0;
  for (const Gjk::Vertex& vertex : search.vertices) size += squared(vertex.at);
  return search.squaredDepth > depth * depth + 1e-18 * size;
}

}  // namespace

Gjk searchIn(const Difference& difference) {
  return {difference, (difference.b.centre() - difference.a.centre()) + difference.shift};
}

bool isNearerThan(Gjk& search, double threshold) {
  const double ofCores = threshold + search.difference.radii();
  search.run(ofCores, ofCores);
  if (search.gap >= ofCores) return false;
  if (search.distance < ofCores || holdsBeyond(search, ofCores)) return true;
  // The search has all but converged, on a distance that is not under it.
  if (ofCores > 0 || search.gap > 0 || gapAcrossFaces(search.difference) >= ofCores) return false;
  return expand(search, ofCores).distance < ofCores;
}

Separation separation(Gjk& search, double tolerance) {
  search.run();
  Separation found = search.gap > tolerance ? Separation{search.gap, search.normal} : expand(search);
  found.distance -= search.difference.radii();
  return found;
}

[[clang::minsize]] Vec sharedPoint(const Gjk& search) {
  const auto [onA, onB] = search.points();
  const double length = glm::distance(onA, onB), radiusA = search.difference.a.rounding.radius,
               radiusB = search.difference.b.rounding.radius;
  if (!(length > 0)) return onA;
  return onA + (onB - onA) * ((greater(length - radiusB, -radiusA) + lesser(radiusA, length + radiusB)) / 2 / length);
}

}  // namespace hitmask::dim3
