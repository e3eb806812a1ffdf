#include <emscripten/bind.h>

#include "2d/fit/capsule.hpp"
#include "2d/fit/convex_parts.hpp"
#include "2d/fit/dop.hpp"
#include "2d/fit/moments.hpp"
#include "2d/fit/rounding_hull.hpp"
#include "2d/mask/paint.hpp"
#include "2d/query/bounds.hpp"
#include "2d/query/envelope.hpp"
#include "2d/query/fragments.hpp"
#include "2d/query/hierarchy.hpp"
#include "2d/query/hitbox.hpp"
#include "2d/query/overlap.hpp"
#include "shared/planar/circle.hpp"
#include "shared/planar/hull.hpp"
#include "wasm/2d/operands.hpp"
#include "wasm/hierarchies.hpp"

/// Bounding shapes and hierarchies.
namespace hitmask::bindings {
namespace {

/// What a bounding shape is fitted to: the first operand, or the points in the list.
class Source {
 public:
  explicit Source(bool isListed) : numbers(takeList()), isPoints(isListed) {}

  Envelope envelope() const { return isPoints ? Envelope{convexHull(points())} : envelopeOf(operand(0)); }
  Box box() const { return isPoints ? boxAround(points()) : tightBounds(operand(0)); }

  Moments moments(Vec nearby) const {
    Moments sums(nearby);
    const Rings fragments = isPoints ? Rings() : fragmentsOf(operand(0), RoundingHull::coarse, 1 << 20);
    for (int ring = 0; ring < fragments.count(); ring++) sums.add(fragments[ring]);
    for (const Vec& point : points()) sums.add({&point, 1});
    return sums;
  }

 private:
  std::span<const Vec> points() const {
    return {reinterpret_cast<const Vec*>(numbers.data()), isPoints ? numbers.size() / 2 : 0};
  }

  Vector<double> numbers;
  bool isPoints;
};

int replyRect(const Box& box) {
  return box.isEmpty() ? 0 : replyShape(Shape::upright(box));
}

/// Lists the convex hull, or if k is not 0, the k-DOP.
int replyHull(const Envelope& envelope, int k) {
  Rings rings;
  if (k == 0) RoundingHull(RoundingHull::fine).inflate(envelope.hull, Linear(envelope.radius), rings.points);
  rings.points = convexHull(k == 0 ? rings.points : dopCorners(envelope, k));
  const Box box = boxAround(rings.points);
  if (k > 0) dropFlatCornersOrCollapse(rings.points, 16 * epsilon * greater(largest(box.min), largest(box.max)));
  rings.closeRing();
  return replyRings(rings);
}

/// Lists a ring for a hull or a k-DOP, and otherwise a ShapeRecord. Lists nothing for an empty source.
int listFit(bool isListed, int method, int k) {
  const Source source(isListed);
  const auto fit = static_cast<Fit>(method);
  if (fit == Fit::rect) return replyRect(source.box());
  const Envelope envelope = source.envelope();
  if (envelope.hull.empty()) return 0;
  if (fit == Fit::hull || fit == Fit::dop) return replyHull(envelope, k);
  if (fit == Fit::calipers) return replyShape(volumeAround(envelope, Volume::oriented));
  if (fit == Fit::welzl) return replyShape(volumeAround(envelope, Volume::round));
  if (fit == Fit::pca) return replyShape(rectShapeAlong(source.moments(envelope.hull[0]).principalAxis(), envelope));
  if (fit == Fit::capsule) {
    const auto [ends, radius] = smallCapsule(envelope);
    return replyShape(Shape{Kind::capsule, 0, {ends[0].x, ends[0].y, ends[1].x, ends[1].y, radius}});
  }
  const Box box = source.box();
  Circle circle{box.centre(), (fit == Fit::boxCircle ? glm::length(box.size()) : largest(box.size())) / 2};
  if (fit == Fit::centroidCircle) circle = circleAbout(source.moments(box.centre()).centroid(), envelope);
  return replyShape(Shape{Kind::circle, 0, {circle.centre.x, circle.centre.y, circle.radius}});
}

int listConvexParts(int maxParts) {
  return replyRings(convexParts(fragmentsOf(operand(0), RoundingHull::coarse, 1 << 13), maxParts));
}

int listHitbox(double coverage) {
  return replyRect(hitboxOf(operand(0), coverage));
}

int listFootprint(double height) {
  return replyRect(footprintOf(operand(0), height));
}

/// Copies the first operand, which must be a mask, and returns the new handle.
int copyOperandMask() {
  const Mask& mask = store::get(masks, operand(0).shape.handle);
  return adopt(crop(mask, mask.frame(), mask.pixelSize()));
}

}  // namespace

EMSCRIPTEN_BINDINGS(fits) {
  using emscripten::function;
  function("listFit", &listFit);
  function("listConvexParts", &listConvexParts);
  function("listHitbox", &listHitbox);
  function("listFootprint", &listFootprint);
  function("copyOperandMask", &copyOperandMask);
  HierarchyBindings<Hierarchy, operand>::bind();
}

}  // namespace hitmask::bindings
