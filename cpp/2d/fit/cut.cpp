#include "2d/fit/cut.hpp"

namespace hitmask {

std::array<Rings, 2> sidesOf(const Rings& fragments, const Cut& cut) {
  std::array<Rings, 2> sides;
  for (int index = 0; index < fragments.count(); index++) {
    const std::span<const Vec> ring = fragments[index];
    const Interval projection = projectionOf(ring, cut.normal);
    const bool isAbove = projection.max > cut.height, isBelow = projection.min < cut.height || !isAbove;
    Vec from = ring.back();
    for (const Vec to : ring) {
      const double before = glm::dot(from, cut.normal) - cut.height, after = glm::dot(to, cut.normal) - cut.height;
      if (before * after < 0) {
        const Vec crossing = from + (to - from) * (before / (before - after));
        for (Rings& side : sides) side.points.push_back(crossing);
      }
      if (isBelow && after <= 0) sides[0].points.push_back(to);
      if (isAbove && after >= 0) sides[1].points.push_back(to);
      from = to;
    }
    if (isBelow) sides[0].closeRing();
    if (isAbove) sides[1].closeRing();
  }
  return sides;
}

double summedArea(const Rings& fragments) {
  double sum = 0;
  for (int index = 0; index < fragments.count(); index++) sum += std::abs(signedArea(fragments[index]));
  return sum;
}

}  // namespace hitmask
