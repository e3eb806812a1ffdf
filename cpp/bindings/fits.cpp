#include <emscripten/bind.h>

#include "bindings/objects.hpp"
#include "fit/capsule.hpp"
#include "fit/circle.hpp"
#include "fit/convex_parts.hpp"
#include "fit/dop.hpp"
#include "fit/hull.hpp"
#include "fit/moments.hpp"
#include "fit/pen_tip.hpp"
#include "mask/paint.hpp"
#include "query/bounds.hpp"
#include "query/envelope.hpp"
#include "query/fragments.hpp"
#include "query/hitbox.hpp"
#include "query/refine.hpp"

/// Bounding shapes and hierarchies.
namespace hitmask::bindings {
namespace {

/// The order is that of web/fit/source.ts.
enum class Fit : std::uint8_t {
  rect,
  calipers,
  pca,
  welzl,
  boxCircle,
  centroidCircle,
  boxSideCircle,
  capsule,
  hull,
  dop
};

/// The first operand, or the points in the list.
class Source {
 public:
  explicit Source(bool isListed) : numbers(takeList()), isPoints(isListed) {}

  Envelope envelope() const { return isPoints ? Envelope{convexHull(points())} : envelopeOf(operand(0)); }
  Box box() const { return isPoints ? boxAround(points()) : tightBounds(operand(0)); }

  Moments moments(Vec nearby) const {
    Moments sums(nearby);
    const Rings fragments = isPoints ? Rings() : fragmentsOf(operand(0), PenTip::coarse, 1 << 20);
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

void addShape(const Shape& shape, Vector<double>& numbers) {
  numbers.push_back(static_cast<double>(shape.kind));
  for (const double number : shape.numbers) numbers.push_back(number + 0);
}

[[gnu::noinline]] int replyShape(const Shape& shape) {
  Vector<double> numbers;
  addShape(shape, numbers);
  return replyList(std::move(numbers));
}

int replyRect(const Box& box) {
  return box.isEmpty() ? 0 : replyShape(Shape::rect(box));
}

int replyHull(const Envelope& envelope, int k) {
  Rings rings;
  if (k == 0) PenTip(PenTip::fine).trace(envelope.hull, Linear(envelope.radius), rings.points);
  rings.points = convexHull(k == 0 ? rings.points : dopCorners(envelope, k));
  const Box box = boxAround(rings.points);
  if (k > 0) dropRoundedCorners(rings.points, 16 * epsilon * greater(largest(box.min), largest(box.max)));
  rings.closeRing();
  return replyRings(rings);
}

/// Lists a ring for a hull or a k-DOP, and otherwise a kind and its numbers. Lists nothing for an empty source.
int listFit(int isListed, int method, int k) {
  const Source source(isListed != 0);
  const auto fit = static_cast<Fit>(method);
  if (fit == Fit::rect) return replyRect(source.box());
  const Envelope envelope = source.envelope();
  if (envelope.hull.empty()) return 0;
  if (fit == Fit::hull || fit == Fit::dop) return replyHull(envelope, k);
  if (fit == Fit::calipers) return replyShape(volumeAround(envelope, Volume::orientedRect));
  if (fit == Fit::welzl) return replyShape(volumeAround(envelope, Volume::circle));
  if (fit == Fit::pca) return replyShape(rectShapeAlong(source.moments(envelope.hull[0]).principalAxis(), envelope));
  if (fit == Fit::capsule) {
    const auto [ends, radius] = smallCapsule(envelope);
    return replyShape({Kind::capsule, 0, {ends[0].x, ends[0].y, ends[1].x, ends[1].y, radius}});
  }
  const Box box = source.box();
  Circle circle{box.centre(), (fit == Fit::boxCircle ? glm::length(box.size()) : largest(box.size())) / 2};
  if (fit == Fit::centroidCircle) circle = circleAbout(source.moments(box.centre()).centroid(), envelope);
  return replyShape({Kind::circle, 0, {circle.centre.x, circle.centre.y, circle.radius}});
}

int listConvexParts(int maxParts) {
  return replyRings(convexParts(fragmentsOf(operand(0), PenTip::coarse, 1 << 13), maxParts));
}

int listHitbox(double coverage) {
  return replyRect(hitboxOf(operand(0), coverage));
}

int listFootprint(double height) {
  return replyRect(footprintOf(operand(0), height));
}

/// Of the first operand, which is a mask.
int copyOperandMask() {
  const Mask& mask = store::get(masks, operand(0).shape.handle);
  return adopt(crop(mask, mask.frame(), mask.pixelSize()));
}

/// Its nodes are fitted by the first use.
int createHierarchy(int volume, int depth) {
  if (!objects.reserve(1)) return code(Status::tooManyObjects);
  return objects.add(Object::make<Hierarchy>(operand(0), static_cast<Volume>(volume), depth));
}

/// Returns its version, and replies with whether it is empty.
int refitHierarchy(int handle) {
  auto& hierarchy = objectAt<Hierarchy>(handle);
  reply({hierarchy.root().isEmpty() ? 1.0 : 0.0});
  return hierarchy.version() & 0x3fffffff;
}

void addNodes(const Hierarchy::Node& node, int depth, Vector<double>& numbers) {
  if (node.isEmpty()) return;
  addShape(node.volume, numbers);
  numbers.push_back(depth);
  for (const Hierarchy::Node& child : node.children) addNodes(child, depth + 1, numbers);
}

/// For each node, before those under it: its kind, five numbers and depth.
int listNodes(int handle) {
  Vector<double> numbers;
  addNodes(objectAt<Hierarchy>(handle).root(), 0, numbers);
  return replyList(std::move(numbers));
}

/// An operand with a handle other than 0 only places that hierarchy. Returns 0 for a miss, 1 for a hit and 2 for
/// neither, and replies with the number of tests.
int refineOperands(int handleA, int handleB, double maxTests, double maxMilliseconds) {
  Budget budget(maxTests, maxMilliseconds);
  const auto side = [](int handle, int index) {
    return Refined{handle == 0 ? nullptr : &objectAt<Hierarchy>(handle), operand(index)};
  };
  const bool isHit = refine(side(handleA, 0), side(handleB, 1), budget);
  reply({budget.tests()});
  return budget.hasRunOut() ? 2 : static_cast<int>(isHit);
}

}  // namespace

EMSCRIPTEN_BINDINGS(fits) {
  using emscripten::function;
  function("listFit", &listFit);
  function("listConvexParts", &listConvexParts);
  function("listHitbox", &listHitbox);
  function("listFootprint", &listFootprint);
  function("copyOperandMask", &copyOperandMask);
  function("createHierarchy", &createHierarchy);
  function("refitHierarchy", &refitHierarchy);
  function("listNodes", &listNodes);
  function("refineOperands", &refineOperands);
}

}  // namespace hitmask::bindings
