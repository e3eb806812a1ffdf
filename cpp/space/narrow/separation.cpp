#include "space/narrow/separation.hpp"

namespace hitmask::space {

Gjk searchIn(const Difference& difference) {
  return {difference, (difference.b.centre() - difference.a.centre()) + difference.shift};
}

bool isNearerThan(Gjk& search, double threshold) {
  const double ofCores = threshold + search.difference.radii();
  search.run(ofCores, ofCores);
  if (search.gap >= ofCores) return false;
  if (search.distance < ofCores || (search.count == 4 && search.squaredDepth > ofCores * ofCores)) return true;
  // The search has all but converged, on a distance that is not under it.
  if (ofCores > 0 || search.gap > 0) return false;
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
  const double length = glm::distance(onA, onB), radiusA = search.difference.a.pen.radius,
               radiusB = search.difference.b.pen.radius;
  if (!(length > 0)) return onA;
  return onA + (onB - onA) * ((greater(length - radiusB, -radiusA) + lesser(radiusA, length + radiusB)) / 2 / length);
}

}  // namespace hitmask::space
