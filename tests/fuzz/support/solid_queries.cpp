#include "fuzz/support/solid_queries.hpp"

#include "3d/fit/capsule.hpp"
#include "3d/fit/dop.hpp"
#include "3d/query/bounds.hpp"
#include "3d/query/contact.hpp"
#include "3d/query/convex_pair.hpp"
#include "3d/query/hierarchy.hpp"
#include "3d/query/nearest.hpp"
#include "3d/query/overlap.hpp"
#include "3d/query/sweep.hpp"
#include "3d/query/volume.hpp"
#include "shared/refine.hpp"

namespace hitmask::fuzzing {
namespace {

using dim3::Hierarchy, dim3::Hit, dim3::Kind, dim3::Method, dim3::PlacedShape;

void checkProximity(const Input& input, const PlacedShape& a, const PlacedShape& b) {
  trace("contact, closestPoints\n");
  const std::optional<dim3::Contact> met = contact(a, b);
  const std::optional<dim3::Nearest> near = nearest(a, b);
  require(!met || (areFinite(met->depth, met->point) && met->depth >= 0 && isUnit(met->normal)));
  require(!near || (areFinite(near->distance, near->pointA, near->pointB) && near->distance >= 0));
  require(!met || near);
  if (!input.isTame) return;
  require(met.has_value() == overlaps(a, b));
  require(!met || near->distance == 0);
  require(!met || !overlaps(a, b.movedBy(met->normal * met->depth)));
}

void checkHit(const std::optional<Hit>& hit, double limit) {
  require(!hit || (areFinite(hit->time, hit->point) && hit->time >= 0 && hit->time <= limit && isUnit(hit->normal)));
}

void checkSweep(Input& input, Solids& solids, const PlacedShape& a, const PlacedShape& b) {
  trace("sweep\n");
  const dim3::Travel travel = solids.travel(), targetTravel = input.flag() ? solids.travel() : dim3::Travel();
  const std::optional<Hit> hit = sweep(a, travel, b, targetTravel), sampled = sweep(a, travel, b, targetTravel, 2);
  checkHit(hit, 1);
  checkHit(sampled, 1);
  require(!input.isTame || !sampled || (hit && hit->time <= sampled->time));
}

void checkRay(Input& input, const PlacedShape& a) {
  const Vec3 start = input.vec3(), direction = input.vec3();
  trace("raycast ", start, ", ", direction, '\n');
  if (direction != Vec3(0)) checkHit(raycast(a, start, direction, infinity), infinity);
}

void checkMethods(const Input& input, const PlacedShape& a, const PlacedShape& b) {
  const auto isPolyhedron = [](Kind kind) { return kind == Kind::box || kind == Kind::convex; };
  if (!isPolyhedron(a.shape.kind) || !isPolyhedron(b.shape.kind)) return;
  dim3::PairCache cache;
  for (const Method method : {Method::gjk, Method::sat, Method::containment, Method::clip, Method::automatic}) {
    trace("method ", static_cast<int>(method), '\n');
    require(overlapsBy(method, a, b, cache) == overlaps(a, b) || !input.isTame);
  }
  for (const Vec3 corner : intersection(a, b)) require(areFinite(corner));
  const std::optional<dim3::SeparatingAxis> found = separatingAxis(a, b);
  require(!found || isUnit(found->axis));
}

void checkFits(Input& input, const PlacedShape& a) {
  const dim3::Envelope envelope = envelopeOf(a);
  if (envelope.hull.empty()) return;
  const int kind = input.whole(0, 4);
  trace("fit ", kind, '\n');
  const dim3::Shape fit = kind == 4 ? smallCapsule(envelope) : volumeAround(envelope, static_cast<Volume>(kind));
  for (const double number : fit.numbers) require(areFinite(number));
  require(!input.isTame || dim3::nearest({fit}, {dim3::Shape::sphere(envelope.hull.back(), 0)})->distance < 1e-6);
}

void checkMeasures(const PlacedShape& a) {
  trace("volume, fitDop\n");
  const double size = volume(a);
  require(areFinite(size) && size >= 0);
  const dim3::Box box = tightBounds(a);
  if (box.isEmpty()) return;
  const Vector<Vec3> axes = dim3::dopAxes(14);
  Vector<Interval> projections;
  for (const Vec3 axis : axes) projections.push_back(projectionOf(a, axis, box.centre()));
  require(!dim3::dopCorners(axes, projections).empty());
}

void checkHierarchy(Input& input, const PlacedShape& a, const PlacedShape& b) {
  const Volume kind = input.upTo(Volume::best);
  trace("refine ", static_cast<int>(kind), '\n');
  Hierarchy hierarchy(a, kind, input.whole(0, 2));
  Budget budget(infinity, infinity);
  require(refine<Hierarchy>({&hierarchy, {}}, {nullptr, b}, budget) == overlaps(a, b) || !input.isTame);
}

}  // namespace

void checkSolid(Input& input, Solids& solids, const PlacedShape& a) {
  const int query = input.whole(0, 7);
  if (query == 0) return checkRay(input, a);
  if (query == 1) return checkFits(input, a);
  if (query == 2) return checkMeasures(a);
  const PlacedShape b = solids.placed();
  if (query == 3) return checkMethods(input, a, b);
  if (query == 4) return checkSweep(input, solids, a, b);
  if (query == 5) return checkHierarchy(input, a, b);
  checkProximity(input, a, b);
}

}  // namespace hitmask::fuzzing
