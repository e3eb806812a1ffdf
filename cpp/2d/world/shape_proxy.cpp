#include "2d/world/shape_proxy.hpp"

#include "2d/fit/capsule.hpp"
#include "2d/fit/dop.hpp"
#include "2d/narrowphase/sat.hpp"
#include "2d/query/envelope.hpp"
#include "2d/shape/shape_view.hpp"
#include "shared/planar/circle.hpp"
#include "shared/planar/oriented_rect.hpp"

namespace hitmask {
namespace {

QuantizedHull boundOf(const PlacedShape& local, Bounds bounds, double reach) {
  const Envelope envelope = envelopeOf(local);
  if (envelope.hull.empty()) return {};
  if (bounds == Bounds::dop) return {dopCorners(envelope, QuantizedHull::maxCorners), 0, reach};
  if (bounds == Bounds::orientedRect) return {smallestRect(envelope).corners(), 0, reach};
  if (bounds == Bounds::capsule) {
    const Capsule capsule = smallCapsule(envelope);
    return {capsule.ends, capsule.radius, reach};
  }
  const Circle circle = smallestCircle(envelope);
  return {{&circle.centre, 1}, circle.radius, reach};
}

/// A lower bound on the distance from the origin to the shape's boundary. Negative if the origin may be outside.
double depthOfOrigin(const Convex& shape) {
  double depth = infinity;
  if (shape.count < 3)
    return shape.rounding.radius - glm::length((shape.points().front() + shape.points().back()) / 2.0);
  forEachEdge(shape.points(), [&](Vec start, Vec outward) { depth = lesser(depth, glm::dot(start, unit(outward))); });
  return depth < infinity ? depth : -1;
}

Vec farthestFromOrigin(const Box& box) {
  return greater(magnitudes(box.min), magnitudes(box.max));
}

}  // namespace

ShapeProxy proxyOf(const PlacedShape& local, Bounds bounds, bool needsExactBox) {
  const Placement& placement = local.placement;
  for (const Vec part : {placement.linear[0], placement.linear[1], placement.offset}) {
    if (!(glm::length(part) <= maxCoordinate * (1 - 1e-9))) unwindCall(Status::placementOutOfRange);
  }
  constexpr float floatInfinity = std::numeric_limits<float>::infinity();
  ShapeProxy proxy{{.test = Body::general, .outerRadius = floatInfinity, .innerRadius = -floatInfinity}};
  const ShapeView view(local, Vec(0));
  const Box box = view.box();
  const double size = largest(box.size()), reach = view.reach;
  const bool suitsFloats = reach == 0 || (size > 1e-6 && size < 1e9 && reach < 1e5 * size);
  if (view.isEmpty() || !suitsFloats || needsExactBox) return proxy;

  Body& body = proxy.body;
  const double margin = 1e-6 * (reach + size);
  const Convex& whole = view.whole;
  const bool isWhole = view.family == ShapeView::Family::convex && !whole.rounding.isEllipse;
  double outer = isWhole ? 0 : glm::length(farthestFromOrigin(box));
  if (isWhole) {
    for (const Vec corner : whole.points()) outer = greater(outer, glm::length(corner) + whole.rounding.radius);
    const double inner = depthOfOrigin(whole) - margin;
    if (inner > 0 && view.thickness > margin) body.innerRadius = static_cast<float>(inner);
  }
  body.centre = box.centre();
  body.halfExtents = box.size() / 2.0 + margin;
  body.outerRadius = static_cast<float>(outer + margin);
  if (isWhole && whole.count <= QuantizedHull::maxCorners) {
    proxy.quantizedHull = {whole.points(), whole.rounding.radius, reach};
    body.test = proxy.quantizedHull.count == 1 ? Body::circle
                                               : (proxy.quantizedHull.fitsHalf() ? Body::quadrilateral : Body::octagon);
  }
  if (bounds != Bounds::automatic && bounds != Bounds::rect) proxy.bound = boundOf(local, bounds, reach);
  return proxy;
}

[[gnu::noinline]] Box safeBoxOf(const PlacedShape& placed) {
  const ShapeView view(placed, Vec(0));
  const Box box = view.box();
  return box.isEmpty() ? Box() : box.grown(Vec(1e-8 * largest(box.size()) + 1e-14 * view.reach));
}

Box turningBoxOf(const PlacedShape& placed) {
  const Box box = safeBoxOf(placed);
  const Vec anchor = placed.placement.anchor;
  return box.isEmpty() ? box : Box{anchor, anchor}.grown(Vec(glm::length(farthestFromOrigin(box.shifted(-anchor)))));
}

}  // namespace hitmask
