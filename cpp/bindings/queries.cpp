#include <emscripten/bind.h>

#include "bindings/exchange.hpp"
#include "mask/trace.hpp"
#include "query/mask_queries.hpp"

/// Queries on the staged operands. Each function returns an answer or how many numbers it replied, or a status.
namespace hitmask::bindings {
namespace {

int measureArea() {
  return withOperand(0, [](const PlacedMask& shape) { return reply({area(shape)}); });
}

int measureOverlap() {
  return withOperands([](const PlacedMask& a, const PlacedMask& b) { return reply({overlapArea(a, b)}); });
}

int containsPoint(double x, double y) {
  return withOperand(0, [&](const PlacedMask& shape) { return contains(shape, {x, y}) ? 1 : 0; });
}

int replyBox(const Box& box) {
  // Adding 0 turns -0 into 0.
  return box.isEmpty() ? 0 : reply({box.min.x + 0, box.min.y + 0, box.max.x - box.min.x, box.max.y - box.min.y});
}

int findBounds(bool fast) {
  return withOperand(0,
                     [&](const PlacedMask& shape) { return replyBox(fast ? fastBounds(shape) : tightBounds(shape)); });
}

/// The first operand is a single pixel that stands for an image of that size. Replies with the part worth reading.
int findReachedPixels(int width, int height) {
  return withOperands([&](const PlacedMask& a, const PlacedMask& b) {
    const PixelRect reached = reachedCells(a, {{0, width}, {0, height}}, b);
    return reached.isEmpty() ? 0 : replyBox(reached.box());
  });
}

/// Returns a mask of the pixels kept, or 0. Replies with its matrix and its count. A target other than 0 is reused.
int keepOverlapped(int target) {
  Mask* into = masks.find(target);
  if (target != 0 && into == nullptr) return code(Status::disposed);
  return withOperands([&](const PlacedMask& a, const PlacedMask& b) {
    std::optional<MaskPart> kept = overlappedPixels(a, b);
    if (!kept) return 0;
    const Linear linear = placementOf(exchange.operands[0]).linear;
    const Vec corner = a.placement.apply(Vec(kept->x, kept->y));
    reply({linear[0].x + 0, linear[0].y + 0, linear[1].x + 0, linear[1].y + 0, corner.x + 0, corner.y + 0,
           static_cast<double>(kept->mask.count())});
    if (into == nullptr) return adopt(std::move(kept->mask));
    *into = std::move(kept->mask);
    into->keep();
    return target;
  });
}

/// Lists each ring of the boundary, in the world: its number of corners, then their coordinates.
int listBoundary() {
  return withOperand(0, [](const PlacedMask& shape) {
    if (shape.placement.isCollapsed()) return 0;
    const std::optional<Rings> rings = trace(shape.mask);
    if (!rings) return code(Status::tooManyVertices);
    Vector<double> numbers;
    numbers.reserve(rings->ends.size() + 2 * rings->points.size());
    int next = 0;
    for (const int end : rings->ends) {
      numbers.push_back(end - next);
      for (; next < end; next++) {
        const Vec corner = shape.placement.apply(rings->points[next]);
        numbers.push_back(corner.x);
        numbers.push_back(corner.y);
      }
    }
    return replyList(std::move(numbers));
  });
}

}  // namespace

EMSCRIPTEN_BINDINGS(queries) {
  using emscripten::function;
  function("measureArea", &measureArea);
  function("measureOverlap", &measureOverlap);
  function("containsPoint", &containsPoint);
  function("findBounds", &findBounds);
  function("findReachedPixels", &findReachedPixels);
  function("keepOverlapped", &keepOverlapped);
  function("listBoundary", &listBoundary);
}

}  // namespace hitmask::bindings
