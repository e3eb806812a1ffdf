#include "2d/query/circle_overlap.hpp"

#include <bit>

namespace hitmask {

[[gnu::noinline]] std::optional<bool> overlapsIfClearCut(const PlacedMask& mask, const PlacedShape& circle) {
  // A word that is centred on the circle has this many whole pixels to each side.
  constexpr int maxRadius = 15;
  if (mask.placement.isCollapsed() || circle.placement.isCollapsed()) return std::nullopt;
  const Vec ownCentre(circle.shape.numbers[0], circle.shape.numbers[1]);
  const double radius = circle.shape.numbers[2];

  // In pixels the circle is an ellipse. Its radii, the singular values of `axes`, are the sum and the difference
  // of the part that turns and the part that mirrors.
  const Linear toPixels = mask.placement.inverseLinear(), axes = toPixels * circle.placement.linear * radius;
  const double turning = glm::length(axes[0] - perpendicular(axes[1])) / 2;
  const double mirroring = glm::length(axes[0] + perpendicular(axes[1])) / 2;
  // Far above both the touch tolerance and the rounding errors.
  const double reach = mask.reach() + circle.placement.reach(largest(ownCentre) + radius);
  const double margin =
      largest(unitSquareExtent(toPixels)) * (1e-7 * largest(unitSquareExtent(mask.placement.linear)) + 1e-13 * reach);
  const double outer = turning + mirroring + margin, inner = greater(0, std::abs(turning - mirroring) - margin);
  if (!(outer < maxRadius)) return std::nullopt;

  const Vec centre = toPixels * (mask.placement.towards(circle.placement) + circle.placement.linear * ownCentre);
  if ((Box{centre, centre}.grown(Vec(outer)) & mask.mask.frame().box()).isEmpty()) return false;
  const double column = std::floor(centre.x), fraction = centre.x - column;
  if (inner > 0 && mask.mask.get(static_cast<int>(column), static_cast<int>(std::floor(centre.y)))) return true;
  double least = infinity;
  for (int y = static_cast<int>(greater(0, centre.y - outer)); y <= centre.y + outer; y++) {
    const Word word = mask.mask.wordAt(static_cast<int>(column) - 16, y);
    if (word == 0) continue;
    // To the nearest solid pixel on either side. The centre's column is bit 16.
    const double dx =
        lesser(greater(0, std::countr_zero(word >> 16) - fraction), std::countl_zero(word << 16) + fraction);
    const double dy = greater(0, std::abs(y + 0.5 - centre.y) - 0.5);
    least = lesser(least, dx * dx + dy * dy);
    if (least < inner * inner) return true;
  }
  return least > outer * outer ? std::optional(false) : std::nullopt;
}

}  // namespace hitmask
