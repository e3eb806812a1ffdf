#include "wasm/2d/operands.hpp"

#include <emscripten/bind.h>

namespace hitmask::bindings {
namespace {

Placement placementOf(const Layer& layer) {
  if (layer.isMatrix != 0) {
    const auto& [a, b, c, d, e, f] = layer.matrix;
    return Placement::from(Linear(a, b, c, d), {e, f});
  }
  const auto& [x, y, rotation, scaleX, scaleY, pivotX, pivotY] = layer.pose;
  return Placement::from(Pose{{x, y}, rotation, {scaleX, scaleY}, {pivotX, pivotY}});
}

}  // namespace

Rings takeRings() {
  const Vector<double> list = takeList();
  Rings rings;
  rings.points.reserve(list.size() / 2);
  for (std::size_t at = 0; at < list.size();) {
    const std::size_t end = std::min(list.size(), at + 1 + 2 * static_cast<std::size_t>(list[at]));
    for (at++; at + 1 < end; at += 2) rings.points.emplace_back(list[at], list[at + 1]);
    rings.closeRing();
  }
  return rings;
}

int replyRings(const Rings& rings, double scale) {
  Vector<double> numbers(rings.ends.size() + 2 * rings.points.size());
  auto next = numbers.begin();
  for (int ring = 0; ring < rings.count(); ring++) {
    *next++ = static_cast<double>(rings[ring].size());
    for (const Vec point : rings[ring]) {
      *next++ = point.x * scale + 0;
      *next++ = point.y * scale + 0;
    }
  }
  return replyList(std::move(numbers));
}

[[gnu::noinline]] int adopt(Mask mask) {
  return store::add(masks, std::move(mask));
}

[[gnu::noinline]] PlacedShape operand(int index) {
  const Operand& staged = operands[index];
  const auto kind = static_cast<Kind>(clampToInt(staged.kind, 0, static_cast<int>(Kind::compound)));
  PlacedShape placed{{kind, clampToInt(staged.handle, 0, 1 << 30), staged.numbers}};
  const int depth = clampToInt(staged.depth, 0, maxNesting);
  for (int layer = 0; layer < depth; layer++) {
    const Placement next = placementOf(staged.layers[layer]);
    placed.placement = layer == 0 ? next : placed.placement * next;
  }
  if (!placed.placement.isWithinLimits()) unwindCall(Status::placementOutOfRange);
  return placed;
}

EMSCRIPTEN_BINDINGS(operands) {
  emscripten::function("operandsAddress", +[] { return address(operands.data()); });
}

}  // namespace hitmask::bindings
