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
namespace hitmask::bindings {
namespace {

using dim3::Envelope, dim3::Shape;

/// The order is that of web/3d/fit/enclosing.ts.
enum class Fit : std::uint8_t { box, fastBox, calipers, pca, welzl, centroid, capsule, hull, dop };

Vector<Vec3> verticesOfSource(bool isListed) {
  if (isListed) return {listedPoints().begin(), listedPoints().end()};
  Vector<Vec3> all;
  forEachLeaf(operand(0), Vec3(0), [&](const dim3::ShapeView& view) {
    for (const Vec3 vertex : verticesOf(view)) all.push_back(vertex);
  });
  return all;
}

int replyDop(bool isListed, Vec3 origin, int k) {
  const Vector<Vec3> axes = dim3::dopAxes(k);
  Vector<Interval> projections(axes.size());
  for (std::size_t i = 0; i < axes.size(); i++) {
    if (!isListed) projections[i] = projectionOf(operand(0), axes[i], origin);
    for (const Vec3 point : listedPoints().first(isListed ? listedPoints().size() : 0))
      projections[i].include(glm::dot(point - origin, axes[i]));
  }
  return replyPoints(dim3::dopCorners(axes, projections), origin);
}

/// Lists the corners of a hull or a k-DOP, and otherwise a kind and its numbers. Lists nothing for an empty source.
int listFit(int listedOrNot, int method, int k) {
  const bool isListed = listedOrNot != 0;
  const auto fit = static_cast<Fit>(method);
  const dim3::Box box = isListed ? dim3::boxAround(listedPoints())
                                 : (fit == Fit::fastBox ? dim3::fastBounds : dim3::tightBounds)(operand(0));
  if (box.isEmpty()) return replyList({});
  if (fit <= Fit::fastBox) return replyShape(Shape::upright(box));
  if (fit == Fit::dop) return replyDop(isListed, box.centre(), k);
  const Envelope envelope = isListed ? dim3::envelopeOf(listedPoints()) : envelopeOf(operand(0));
  if (fit == Fit::calipers) return replyShape(volumeAround(envelope, Volume::oriented));
  if (fit == Fit::pca) return replyShape(boxAlong(dim3::principalAxes(verticesOfSource(isListed)), envelope));
  if (fit == Fit::welzl) return replyShape(smallestSphere(envelope));
  if (fit == Fit::centroid) return replyShape(sphereAbout(dim3::meanOf(verticesOfSource(isListed)), envelope));
  if (fit == Fit::capsule) return replyShape(smallCapsule(envelope));
  Vector<Vec3> points;
  dim3::RoundingHull::fine().trace(envelope.hull, dim3::Linear(envelope.radius), points);
  return replyPoints(dim3::Hull(points).corners());
}

}  // namespace

EMSCRIPTEN_BINDINGS(fits) {
  emscripten::function("listFit", &listFit);
  HierarchyBindings<dim3::Hierarchy, operand>::bind();
}

}  // namespace hitmask::bindings
