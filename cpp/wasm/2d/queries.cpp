#include <emscripten/bind.h>

#include "2d/query/area.hpp"
#include "2d/query/bounds.hpp"
#include "2d/query/cast.hpp"
#include "2d/query/contact.hpp"
#include "2d/query/convex_pair.hpp"
#include "2d/query/cover.hpp"
#include "2d/query/nearest.hpp"
#include "2d/query/normal.hpp"
#include "2d/query/overlap.hpp"
#include "2d/query/path.hpp"
#include "2d/query/raster.hpp"
#include "wasm/2d/operands.hpp"

/// Queries on the staged operands. One that may find nothing returns 0 then, and otherwise replies with what it found.
namespace hitmask::bindings {
namespace {

int measureArea() {
  return reply(area(operand(0)));
}

int measureOverlap() {
  return reply(overlapArea(operand(0), operand(1)));
}

int containsPoint(double x, double y) {
  return contains(operand(0), {x, y}) ? 1 : 0;
}

int replyBox(const Box& box) {
  return box.isEmpty() ? 0 : reply(RectReply{box.min, box.size()});
}

int findBounds(bool fast) {
  return replyBox(fast ? fastBounds(operand(0)) : tightBounds(operand(0)));
}

int findContact() {
  return replyIfFound(contact(operand(0), operand(1)));
}

int findNearest() {
  const PlacedShape a = operand(0);
  const Vec origin = a.placement.anchor;
  const std::optional<Nearest> found = nearest(a, operand(1), origin);
  return found ? reply(NearestReply{found->distance, origin + found->pointA, origin + found->pointB}) : 0;
}

int castRay() {
  const auto ray = request<RayRequest>();
  std::optional<Hit> hit = ray.isEmpty() ? std::nullopt : raycast(operand(0), ray.start(), ray.direction, ray.length());
  if (hit) hit->time += ray.minDistance;
  return replyIfFound(hit);
}

int findNormal(double x, double y, double radius) {
  return replyIfFound(averageNormal(operand(0), {x, y}, radius));
}

/// With 0 samples the sweep is continuous.
int sweepOperands(double dx, double dy, double turn, double targetDx, double targetDy, double targetTurn, int samples) {
  const Travel travel{{dx, dy}, turn}, targetTravel{{targetDx, targetDy}, targetTurn};
  const PlacedShape mover = operand(0), target = operand(1);
  return replyIfFound(samples > 0 ? sampleSweep(mover, travel, target, targetTravel, samples)
                                  : sweep(mover, travel, target, targetTravel));
}

int listIntersection() {
  Rings rings{intersection(operand(0), operand(1))};
  if (!rings.points.empty()) rings.closeRing();
  return replyRings(rings);
}

int findSeparatingAxis() {
  return replyIfFound(separatingAxis(operand(0), operand(1)));
}

/// Finds the pixels of an unread image that the second operand can reach, so that only those need be read. The first
/// operand is the unit square, placed over the image.
int findReachedPixels(int width, int height) {
  const PixelRect reached = reachedCells(operand(0).placement, {{0, width}, {0, height}}, operand(1));
  return reached.isEmpty() ? 0 : replyBox(reached.box());
}

/// Makes a mask of the pixels of the first operand that the second overlaps, in the target unless that is 0. Returns
/// its handle and replies with a CompositeReply, or if there are none, clears the target and returns 0. With a
/// pixelSize above 0, the pixels are instead those of the world's grid whose centres both operands cover.
int keepOverlapped(int target, double pixelSize) {
  Mask* into = target == 0 ? nullptr : &store::get(masks, target);
  const PlacedShape a = operand(0);
  if (pixelSize == 0 && a.shape.kind != Kind::mask) return code(Status::badArgument);
  Placement grid = pixelSize == 0 ? a.placement : Placement();
  std::optional<MaskPart> kept =
      pixelSize == 0 ? overlappedPixels(a, operand(1)) : sharedPixels(a, operand(1), pixelSize, grid.anchor);
  if (!kept) {
    if (into != nullptr) fill(*into, into->frame(), false);
    return 0;
  }
  const Linear& linear = grid.linear;
  const Vec corner = grid.inStepsOf(kept->mask.pixelSize()).apply(Vec(kept->x, kept->y));
  reply(CompositeReply{{linear[0].x, linear[0].y, linear[1].x, linear[1].y, corner.x, corner.y},
                       static_cast<double>(kept->mask.count()),
                       sizeOf(kept->mask)});
  if (into == nullptr) return adopt(std::move(kept->mask));
  *into = std::move(kept->mask);
  into->keep();
  into->edited(into->frame());
  return target;
}

/// May leave out what lies beyond that box, whose bounds may be infinite.
int listPath(double left, double top, double right, double bottom) {
  Path path;
  path.addShape(operand(0), {{left, top}, {right, bottom}});
  return replyList(std::move(path.numbers));
}

int operandCovers() {
  return covers(operand(0), operand(1)) ? 1 : 0;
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
  function("operandCovers", &operandCovers);
  function("findNormal", &findNormal);
  function("castRay", &castRay);
  function("sweepOperands", &sweepOperands);
  function("listIntersection", &listIntersection);
  function("findSeparatingAxis", &findSeparatingAxis);
  function("findReachedPixels", &findReachedPixels);
  function("keepOverlapped", &keepOverlapped);
  function("listPath", &listPath);
}

}  // namespace hitmask::bindings
