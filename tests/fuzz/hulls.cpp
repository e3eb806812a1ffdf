// Fuzzes convex hulls and the bounding volumes fitted to them, in 2D and 3D.
#include "2d/fit/capsule.hpp"
#include "2d/fit/convex_parts.hpp"
#include "2d/fit/dop.hpp"
#include "2d/fit/moments.hpp"
#include "2d/fit/rounding_hull.hpp"
#include "2d/query/bounds.hpp"
#include "2d/query/fragments.hpp"
#include "2d/query/hierarchy.hpp"
#include "2d/query/hitbox.hpp"
#include "2d/query/nearest.hpp"
#include "2d/query/overlap.hpp"
#include "fuzz/support/shapes.hpp"
#include "fuzz/support/solid_queries.hpp"
#include "math/exact.hpp"
#include "shared/planar/hull.hpp"
#include "shared/refine.hpp"

namespace hitmask::fuzzing {
namespace {

void checkFits(Input& input, const Envelope& envelope) {
  if (envelope.hull.empty()) return;
  const Volume kind = input.upTo(Volume::best);
  trace("fit ", static_cast<int>(kind), '\n');
  const Shape fit = volumeAround(envelope, kind);
  for (const double number : fit.numbers) require(areFinite(number));
  require(!input.isTame || nearest({fit}, {Shape::point(envelope.hull.back())}, Vec(0))->distance < 1e-6);
  const auto [ends, radius] = smallCapsule(envelope);
  require(areFinite(ends[0], ends[1], radius));
  for (const Vec corner : dopCorners(envelope, 4 * input.whole(1, 8))) require(areFinite(corner));
}

void checkPoints(Input& input, const Vector<Vec>& points) {
  const Vector<Vec> hull = convexHull(points);
  for (std::size_t i = 0; input.isTame && i < hull.size(); i++) {
    for (const Vec point : points) require(orientation(hull[i], hull[(i + 1) % hull.size()], point) >= 0);
  }
  checkFits(input, {hull});
}

void checkParts(Input& input, const PlacedShape& shape) {
  trace("fitConvexParts, pca\n");
  const Rings fragments = fragmentsOf(shape, RoundingHull::coarse, 64);
  for (const Vec corner : convexParts(fragments, input.whole(1, 4)).points) require(areFinite(corner));
  if (fragments.points.empty()) return;
  Moments moments(fragments.points[0]);
  for (int ring = 0; ring < fragments.count(); ring++) moments.add(fragments[ring]);
  require(areFinite(moments.centroid()) && isUnit(moments.principalAxis()));
}

void checkSpriteBoxes(Input& input, const PlacedShape& shape) {
  const bool isHitbox = input.rarely(16);
  const double amount = isHitbox ? input.whole(1, 8) / 8.0 : input.length();
  trace(isHitbox ? "fitHitbox " : "fitFootprint ", amount, '\n');
  const Box box = (isHitbox ? hitboxOf : footprintOf)(shape, amount);
  require(box.isEmpty() ? tightBounds(shape).isEmpty() : areFinite(box.min, box.max));
}

void checkHierarchy(Input& input, const PlacedShape& a, const PlacedShape& b) {
  const Volume kind = input.upTo(Volume::best);
  trace("refine ", static_cast<int>(kind), '\n');
  Hierarchy hierarchy(a, kind, input.whole(0, 4));
  Budget budget(infinity, infinity);
  require(refine<Hierarchy>({&hierarchy, {}}, {nullptr, b}, budget) == overlaps(a, b) || !input.isTame);
}

}  // namespace

void fuzz(Input& input) {
  const int job = input.whole(0, 9);
  if (job > 4) {
    Solids solids(input);
    return checkSolid(input, solids, solids.placed(&Solids::hull));
  }
  Shapes shapes(input);
  if (job == 0) return checkPoints(input, shapes.points(100));
  const PlacedShape shape = shapes.placed();
  if (job == 1) return checkFits(input, envelopeOf(shape));
  if (job == 2) return checkParts(input, shape);
  if (job == 3) return checkSpriteBoxes(input, shape);
  checkHierarchy(input, shape, shapes.placed());
}

}  // namespace hitmask::fuzzing
