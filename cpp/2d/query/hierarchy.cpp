#include "2d/query/hierarchy.hpp"

#include "2d/fit/cut.hpp"
#include "2d/fit/rounding_hull.hpp"
#include "2d/narrowphase/gjk.hpp"
#include "2d/query/area.hpp"
#include "2d/query/fragments.hpp"
#include "shared/planar/hull.hpp"

namespace hitmask {
namespace {

/// Bounds the time that a noisy mask takes.
constexpr int maxRuns = 1 << 16;

/// Splits the node across the longer side of its bounding rect, recursively, until a volume fits its fragments exactly
/// or the depth runs out.
void halve(Hierarchy::Node& node, const Rings& fragments, Volume volume, int depth) {
  if (depth == 0 || area({node.volume}) <= summedArea(fragments) * (1 + 1e-9)) return;
  const bool isUpright = volume == Volume::upright;
  const OrientedRect rect = rectAlong(isUpright ? Vec(1, 0) : flushAxes(node.envelope).leastArea, node.envelope);
  const Vec normal = rect.size.x < rect.size.y ? perpendicular(rect.axis) : rect.axis;
  const std::array<Rings, 2> sides = sidesOf(fragments, {normal, glm::dot(rect.centre, normal)});
  if (sides[0].points.empty() || sides[1].points.empty()) return;
  node.makeChildren();
  for (const int side : {0, 1}) {
    node.children[side].fit({convexHull(sides[side].points)}, volume);
    halve(node.children[side], sides[side], volume, depth - 1);
  }
}

}  // namespace

void fitParts(Hierarchy::Node& node, const ShapeView& view, Volume volume, int depth) {
  const PlacedShape& shape = view.placed;
  node.fit(envelopeOf(shape), volume);
  // A volume that matches a convex shape needs no split. halve() would miss that for a circle, since the fragments only
  // approximate curves.
  const bool isSimple = view.family == ShapeView::Family::convex && area({node.volume}) <= area(shape) * (1 + 1e-9);
  if (depth > 0 && !node.isEmpty() && !isSimple)
    halve(node, fragmentsOf(shape, RoundingHull::coarse, maxRuns), volume, depth);
}

[[gnu::noinline]] int largerIfOverlapping(const PlacedShape& first, const PlacedShape& second) {
  const ShapeView a(first, first.placement.anchor), b(second, first.placement.anchor);
  if (a.isEmpty() || b.isEmpty()) return -1;
  const double sizeA = largest(a.whole.box().size()), sizeB = largest(b.whole.box().size());
  const double near =
      a.whole.rounding.radius + b.whole.rounding.radius + 1e-7 * (sizeA + sizeB) + 1e-13 * (a.reach + b.reach);
  return closestOfCores(a.whole, b.whole, Vec(0), near).distance > near ? -1 : static_cast<int>(sizeB > sizeA);
}

}  // namespace hitmask
