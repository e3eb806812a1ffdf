#include "3d/world/body.hpp"

#include "3d/fit/capsule.hpp"
#include "3d/query/hierarchy.hpp"

namespace hitmask::dim3 {
namespace {

ShapeProxy proxyOf(const ShapeView& view) {
  const Convex& whole = view.whole;
  if (!view.isConvex() || whole.rounding.isEllipsoid || whole.isThin()) return {};
  if (whole.hull != nullptr)
    return {whole.isBox ? ShapeProxy::box : view.placed.shape.handle, whole.linear, whole.shift};
  return {ShapeProxy::line,
          {whole.corners[whole.count - 1] - whole.corners[0], Vec(0), Vec(0)},
          whole.corners[0],
          whole.rounding.radius};
}

}  // namespace

void BodyDetails::measure(Bounds bounds, Body& body, ShapeProxy& proxy) {
  const PlacedShape local{given.shape, Placement::from(Vec(0), {0, 0, 0, 1}, settings.scale) * given.placement};
  const Linear& linear = local.placement.linear;
  // Check lengths rather than components, so that no rotation can take the placement out of range.
  for (const Vec part : {linear[0], linear[1], linear[2], local.placement.offset}) {
    if (!(glm::length(part) <= maxCoordinate * (1 - 1e-9))) unwindCall(Status::placementOutOfRange);
  }
  const ShapeView view(local, Vec(0));
  if (view.isEmpty()) return;
  const Convex& whole = view.whole;
  const Box box = view.box();
  const Vec centre = view.isConvex() ? whole.centre() : box.centre();
  double outer = glm::length(greater(box.max - centre, centre - box.min)), inner = whole.rounding.radius;
  if (whole.hull != nullptr) {
    outer = lesser(outer, whole.hull->outer * stretchOf(whole.linear));
    if (whole.isPolyhedron())
      inner = whole.hull->inner * std::abs(glm::determinant(whole.linear)) / stretchOf(cofactors(whole.linear));
  } else if (whole.rounding.radius > 0) {
    outer = glm::distance(whole.corners[0], centre) + whole.rounding.radius;
  }
  // The margin covers the tolerance of any test, and the rounding to float32.
  const double margin = 2e-6 * largest(box.size()) + 1e-13 * view.reach + 1e-36;
  body.isEmpty = false;
  body.middle = box.centre();
  body.half = box.size() / 2.0 + margin;
  body.toCentre = centre - box.centre();
  body.outer = static_cast<float>(outer + margin);
  body.inner = static_cast<float>(inner > 2 * margin ? inner - margin : -infinity);
  // A shape far from its body's origin needs a larger tolerance than its size implies, so it gets no proxy.
  if (view.reach < 1e3 * outer) proxy = proxyOf(view);
  if (bounds != Bounds::capsule && bounds != Bounds::sphere && bounds != Bounds::orientedBox) return;
  const Envelope envelope = envelopeOf(local);
  // A scale may collapse each child of a compound, though not the compound.
  if (envelope.hull.empty()) {
    bound = Shape::sphere(centre, 0);
  } else if (bounds == Bounds::capsule) {
    bound = smallCapsule(envelope);
  } else {
    bound = volumeAround(envelope, bounds == Bounds::sphere ? Volume::round : Volume::oriented);
  }
}

}  // namespace hitmask::dim3
