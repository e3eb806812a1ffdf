// Fuzzes each 2D query with polygons and the other 2D shapes.
#include "2d/query/area.hpp"
#include "2d/query/bounds.hpp"
#include "2d/query/contact.hpp"
#include "2d/query/convex_pair.hpp"
#include "2d/query/nearest.hpp"
#include "2d/query/overlap.hpp"
#include "2d/query/path.hpp"
#include "fuzz/support/shapes.hpp"

namespace hitmask::fuzzing {
namespace {

void checkProximity(const Input& input, const PlacedShape& a, const PlacedShape& b) {
  trace("contact, closestPoints\n");
  const std::optional<Contact> met = contact(a, b);
  const std::optional<Nearest> near = nearest(a, b, a.placement.anchor);
  require(!met || (areFinite(met->depth, met->point) && met->depth >= 0 && isUnit(met->normal)));
  require(!near || (areFinite(near->distance, near->pointA, near->pointB) && near->distance >= 0));
  require(!met || near);
  if (!input.isTame) return;
  require(met.has_value() == overlaps(b, a));
  require(!met || near->distance == 0);
  require(!met || !overlaps(a, b.movedBy(met->normal * met->depth)));
}

void checkAreas(const Input& input, const PlacedShape& a, const PlacedShape& b) {
  trace("area, overlapArea\n");
  const double least = std::min(area(a), area(b)), shared = overlapArea(a, b);
  require(areFinite(least, shared) && least >= 0 && shared >= 0);
  require(!input.isTame || shared <= least * 1.001 + 1e-6);
}

void checkHit(const std::optional<Hit>& hit, double limit) {
  require(!hit || (areFinite(hit->time, hit->point) && hit->time >= 0 && hit->time <= limit && isUnit(hit->normal)));
}

void checkSweep(const Input& input, Shapes& shapes, const PlacedShape& a, const PlacedShape& b) {
  trace("sweep\n");
  const Travel travel = shapes.travel(), targetTravel = input.isExhausted() ? Travel() : shapes.travel();
  const std::optional<Hit> hit = sweep(a, travel, b, targetTravel),
                           sampled = sampleSweep(a, travel, b, targetTravel, 4);
  checkHit(hit, 1);
  checkHit(sampled, 1);
  require(!input.isTame || !sampled || (hit && hit->time <= sampled->time));
}

void checkRay(Input& input, const PlacedShape& a) {
  const Vec start = input.vec(), direction = input.vec();
  trace("raycast ", start, ", ", direction, '\n');
  if (direction == Vec(0)) return;
  const std::optional<Hit> hit = raycast(a, start, direction, infinity);
  checkHit(hit, infinity);
  require(!contains(a, start) || !input.isTame || (hit && hit->time < 1e-6));
}

void checkConvexPair(const PlacedShape& a, const PlacedShape& b) {
  trace("intersection, separatingAxis\n");
  for (const Vec corner : intersection(a, b)) require(areFinite(corner));
  const std::optional<SeparatingAxis> found = separatingAxis(a, b);
  require(!found || isUnit(found->axis));
}

void checkOutline(const PlacedShape& a) {
  trace("bounds, drawShape\n");
  for (const Box box : {tightBounds(a), fastBounds(a)}) require(box == Box() || areFinite(box.min, box.max));
  Path path;
  path.addShape(a);
  for (const double number : path.numbers) require(areFinite(number));
}

}  // namespace

void fuzz(Input& input) {
  const int query = input.whole(0, 7);
  Shapes shapes(input);
  const PlacedShape a = input.flag() ? shapes.placed() : shapes.placed(&Shapes::polygon);
  if (query == 0) return checkRay(input, a);
  if (query == 1) return checkOutline(a);
  const PlacedShape b = shapes.placed();
  if (query == 2) return checkAreas(input, a, b);
  if (query == 3) return checkConvexPair(a, b);
  if (query == 4) return checkSweep(input, shapes, a, b);
  checkProximity(input, a, b);
}

}  // namespace hitmask::fuzzing
