#include <emscripten/bind.h>

#include "3d/fit/capsule.hpp"
#include "3d/fit/dop.hpp"
#include "3d/fit/oriented_box.hpp"
#include "3d/fit/rounding_hull.hpp"
#include "3d/fit/sphere.hpp"
#include "3d/query/bounds.hpp"
#include "3d/query/hierarchy.hpp"
#include "3d/query/overlap.hpp"
#include "wasm/3d/operands.hpp"
#include "wasm/hierarchies.hpp"

/// Bounding shapes and hierarchies. A source is the first operand, or the points in the list.
namespace hitmask::dim3::bindings {
namespace {

Vector<Vec> verticesOfSource(bool isListed) {
  if (isListed) return {listedPoints().begin(), listedPoints().end()};
  Vector<Vec> all;
  forEachLeaf(operand(0), Vec(0), [&](const ShapeView& view) {
    for (const Vec vertex : verticesOf(view)) all.push_back(vertex);
  });
  return all;
}

int replyDop(bool isListed, Vec origin, int k) {
  const Vector<Vec> axes = dopAxes(k);
  Vector<Interval> projections(axes.size());
  for (std::size_t i = 0; i < axes.size(); i++) {
    if (!isListed) projections[i] = projectionOf(operand(0), axes[i], origin);
    for (const Vec point : listedPoints().first(isListed ? listedPoints().size() : 0))
      projections[i].include(glm::dot(point - origin, axes[i]));
  }
  return replyPoints(dopCorners(axes, projections), origin);
}

/// Lists the corners of a hull or a k-DOP, and otherwise a ShapeRecord. Lists nothing for an empty source.
int listFit(bool isListed, int method, int k) {
  const auto fit = static_cast<Fit>(method);
  const Box box = isListed ? boxAround(listedPoints()) : (fit == Fit::fastBox ? fastBounds : tightBounds)(operand(0));
  if (box.isEmpty()) return replyList({});
  if (fit <= Fit::fastBox) return replyShape(Shape::upright(box));
  if (fit == Fit::dop) return replyDop(isListed, box.centre(), k);
  const Envelope envelope = isListed ? envelopeOf(listedPoints()) : envelopeOf(operand(0));
  if (fit == Fit::calipers) return replyShape(volumeAround(envelope, Volume::oriented));
  if (fit == Fit::pca) return replyShape(boxAlong(principalAxes(verticesOfSource(isListed)), envelope));
  if (fit == Fit::welzl) return replyShape(smallestSphere(envelope));
  if (fit == Fit::centroid) return replyShape(sphereAbout(meanOf(verticesOfSource(isListed)), envelope));
  if (fit == Fit::capsule) return replyShape(smallCapsule(envelope));
  Vector<Vec> points;
  RoundingHull::fine().inflate(envelope.hull, Linear(envelope.radius), points);
  return replyPoints(Hull(points).corners());
}

}  // namespace

EMSCRIPTEN_BINDINGS(fits) {
  emscripten::function("listFit", &listFit);
  HierarchyBindings<Hierarchy, operand>::bind();
}

}  // namespace hitmask::dim3::bindings
