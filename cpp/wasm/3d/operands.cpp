#include "wasm/3d/operands.hpp"

#include <emscripten/bind.h>
#include <emscripten/em_macros.h>

#include "3d/query/convex_pair.hpp"
#include "3d/query/hierarchy.hpp"
#include "3d/query/overlap.hpp"
#include "3d/world/world.hpp"

namespace hitmask::dim3::bindings {
namespace {

constexpr int hierarchyKind = static_cast<int>(ProxyKind::hierarchy);
constexpr int bodyKind = static_cast<int>(ProxyKind::body);

std::array<Operand, 2> operands;

[[gnu::always_inline]] inline Placement placementOf(const Layer& layer) {
  if (layer.isMatrix == 0) return Placement::from(layer.pose.position, layer.pose.quaternion, layer.pose.scale);
  return Placement::from(layer.matrix.linear, layer.matrix.translation);
}

const Bodies& bodiesIn(const Operand& staged) {
  return objectAt<World>(static_cast<int>(staged.handle)).bodies;
}

/// The staged shape under its layers from that one inward.
[[gnu::noinline]] PlacedShape fromLayer(const Operand& staged, int first) {
  const simd::I32x4 whole = simd::wholeToInts(simd::load<simd::F64x2>(&staged.kind));
  const int kind = whole[0], handle = whole[2], depth = clampToInt(staged.depth, 0, maxNesting);
  // Copied one by one, since a copy of the array compiles to memory.copy, which calls out to the engine.
  const auto& n = staged.numbers;
  PlacedShape placed{{static_cast<Kind>(kind), handle, {n[0], n[1], n[2], n[3], n[4], n[5], n[6], n[7], n[8], n[9]}},
                     first < depth ? placementOf(staged.layers[first]) : Placement()};
  for (int layer = first + 1; layer < depth; layer++)
    placed.placement = placed.placement * placementOf(staged.layers[layer]);
  if (kind >= hierarchyKind) [[unlikely]] {
    const PlacedShape within = kind == bodyKind ? bodiesIn(staged).placed(static_cast<int>(staged.numbers[0]))
                                                : objectAt<Hierarchy>(handle).source;
    placed = {within.shape, first < depth ? placed.placement * within.placement : within.placement};
  }
  return placed;
}

}  // namespace

PlacedShape operand(int index) {
  PlacedShape placed = fromLayer(operands[index], 0);
  if (!placed.placement.isWithinLimits()) unwindCall(Status::placementOutOfRange);
  return placed;
}

[[clang::minsize]] Placement innerPlacement() {
  const Operand& staged = operands[0];
  return staged.depth == 0 && staged.kind == bodyKind
             ? bodiesIn(staged).details[static_cast<int>(staged.numbers[0])].given.placement
             : fromLayer(staged, 1).placement;
}

std::span<const Vec> listedPoints() {
  return {reinterpret_cast<const Vec*>(listed().data()), listed().size() / 3};
}

[[clang::minsize]] int replyPoints(std::span<const Vec> points, Vec shift) {
  Vector<double> numbers;
  for (const Vec point : points) append(numbers, point + shift);
  return replyList(std::move(numbers));
}

/// The overlap test, which games call most, is a plain export: an engine calls it directly from optimized code, which
/// embind's wrappers prevent. A cache of 0 is none.
extern "C" EMSCRIPTEN_KEEPALIVE int operandsOverlap(int method, int cache) {
  const PlacedShape a = fromLayer(operands[0], 0), b = fromLayer(operands[1], 0);
  if (static_cast<Method>(method) == Method::automatic && cache == 0) return overlaps(a, b) ? 1 : 0;
  PairCache none;
  return overlapsBy(static_cast<Method>(method), a, b, cache == 0 ? none : objectAt<PairCache>(cache)) ? 1 : 0;
}

EMSCRIPTEN_BINDINGS(operands) {
  emscripten::function("operandsAddress", +[] { return address(operands.data()); });
}

}  // namespace hitmask::dim3::bindings
