#include <emscripten/bind.h>

#include "2d/query/area.hpp"
#include "2d/query/bounds.hpp"
#include "2d/query/cast.hpp"
#include "2d/query/contact.hpp"
#include "2d/query/convex_pair.hpp"
#include "2d/query/nearest.hpp"
#include "2d/query/overlap.hpp"
#include "2d/query/path.hpp"
#include "2d/query/raster.hpp"
#include "wasm/2d/exchange.hpp"

/// Queries on the staged operands. Each function returns an answer or how many numbers it replied, or a status.
namespace hitmask::bindings {
namespace {

int measureArea() {
  return reply({area(operand(0))});
}

int measureOverlap() {
  return reply({overlapArea(operand(0), operand(1))});
}

int containsPoint(double x, double y) {
  return contains(operand(0), {x, y}) ? 1 : 0;
}

int replyBox(const Box& box) {
  return box.isEmpty() ? 0 : reply({box.min.x, box.min.y, box.size().x, box.size().y});
}

int findBounds(bool fast) {
  return replyBox(fast ? fastBounds(operand(0)) : tightBounds(operand(0)));
}

int findContact() {
  const std::optional<Contact> found = contact(operand(0), operand(1));
  return found ? reply({found->depth, found->point.x, found->point.y, found->normal.x, found->normal.y}) : 0;
}

int findNearest() {
  const PlacedShape a = operand(0);
  const Vec origin = a.placement.anchor;
  const std::optional<Nearest> found = nearest(a, operand(1), origin);
  if (!found) return 0;
  const Vec pointA = origin + found->pointA, pointB = origin + found->pointB;
  return reply({found->distance, pointA.x, pointA.y, pointB.x, pointB.y});
}

int replyHit(const std::optional<Hit>& hit) {
  return hit ? reply({hit->time, hit->point.x, hit->point.y, hit->normal.x, hit->normal.y}) : 0;
}

int castRay(double x, double y, double dx, double dy, double maxDistance) {
  if (dx == 0 && dy == 0) return code(Status::badArgument);
  return replyHit(raycast(operand(0), {x, y}, {dx, dy}, maxDistance));
}

/// With no samples, a true sweep.
int castOperand(double dx, double dy, double turn, double targetDx, double targetDy, double targetTurn, int samples) {
  const Travel travel{{dx, dy}, turn}, targetTravel{{targetDx, targetDy}, targetTurn};
  const PlacedShape mover = operand(0), target = operand(1);
  return replyHit(samples > 0 ? sampleSweep(mover, travel, target, targetTravel, samples)
                              : sweep(mover, travel, target, targetTravel));
}

int listIntersection() {
  Rings rings{intersection(operand(0), operand(1))};
  if (!rings.points.empty()) rings.closeRing();
  return replyRings(rings);
}

int findSeparatingAxis() {
  const std::optional<SeparatingAxis> found = separatingAxis(operand(0), operand(1));
  return found ? reply({found->axis.x, found->axis.y, found->a.min, found->a.max, found->b.min, found->b.max}) : 0;
}

/// The first operand's placement puts the unit square where an image of that size is. Replies with the part of the
/// image that is worth reading.
int findReachedPixels(int width, int height) {
  const PixelRect reached = reachedCells(operand(0).placement, {{0, width}, {0, height}}, operand(1));
  return reached.isEmpty() ? 0 : replyBox(reached.box());
}

/// Returns a mask of the pixels kept, or 0. Replies with its matrix and its count. A target other than 0 is reused.
int keepOverlapped(int target) {
  Mask* into = target == 0 ? nullptr : &store::get(masks, target);
  const PlacedShape a = operand(0);
  if (a.shape.kind != Kind::mask) return code(Status::badArgument);
  std::optional<MaskPart> kept = overlappedPixels(a, operand(1));
  if (!kept) return 0;
  const Linear& linear = a.placement.linear;
  const Vec corner = a.placement.inStepsOf(kept->mask.pixelSize()).apply(Vec(kept->x, kept->y));
  reply({linear[0].x, linear[0].y, linear[1].x, linear[1].y, corner.x, corner.y,
         static_cast<double>(kept->mask.count())});
  if (into == nullptr) return adopt(std::move(kept->mask));
  *into = std::move(kept->mask);
  into->keep();
  into->edited(into->frame());
  Compound::noteChange();
  return target;
}

int listPath() {
  Path path;
  path.addShape(operand(0));
  return replyList(std::move(path.numbers));
}

}  // namespace

EMSCRIPTEN_BINDINGS(queries) {
  using emscripten::function;
  function("measureArea", &measureArea);
  function("measureOverlap", &measureOverlap);
  function("containsPoint", &containsPoint);
  function("findBounds", &findBounds);
  function("findContact", &findContact);
  function("findNearest", &findNearest);
  function("castRay", &castRay);
  function("castOperand", &castOperand);
  function("listIntersection", &listIntersection);
  function("findSeparatingAxis", &findSeparatingAxis);
  function("findReachedPixels", &findReachedPixels);
  function("keepOverlapped", &keepOverlapped);
  function("listPath", &listPath);
}

}  // namespace hitmask::bindings
