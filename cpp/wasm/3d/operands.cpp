#include "wasm/3d/operands.hpp"

#include <emscripten/bind.h>
#include <emscripten/em_macros.h>

#include "3d/query/convex_pair.hpp"
#include "3d/query/hierarchy.hpp"
#include "3d/query/overlap.hpp"
#include "3d/world/world.hpp"

namespace hitmask::bindings {
namespace {

using dim3::PlacedShape, dim3::Placement;

/// One `{ shape, ... }` wrapper. web/3d/shape/operands.ts writes this layout.
struct Layer {
  double isMatrix;
  /// A position, a quaternion and a scale; or four columns of three.
  std::array<double, 12> numbers;
};

/// A placed shape, outermost layer first.
struct Operand {
  /// Past those of Kind come a hierarchy, and a body: a world's handle, with an index as the first number.
  double kind;
  double handle;
  double depth;
  std::array<double, 10> numbers;
  std::array<Layer, maxNesting> layers;
};

constexpr int hierarchyKind = 6;
constexpr int bodyKind = 7;

std::array<Operand, 2> operands;

[[gnu::always_inline]] inline Placement placementOf(const Layer& layer) {
  const auto& n = layer.numbers;
  if (layer.isMatrix == 0) return Placement::from({n[0], n[1], n[2]}, {n[3], n[4], n[5], n[6]}, {n[7], n[8], n[9]});
  return Placement::from(dim3::Linear(n[0], n[1], n[2], n[3], n[4], n[5], n[6], n[7], n[8]), {n[9], n[10], n[11]});
}

const dim3::Bodies& bodiesIn(const Operand& staged) {
  return objectAt<dim3::World>(static_cast<int>(staged.handle)).bodies;
}

[[gnu::noinline]] PlacedShape fromLayer(const Operand& staged, int first) {
  const simd::I32x4 whole = simd::wholeToInts(simd::load<simd::F64x2>(&staged.kind));
  const int kind = whole[0], handle = whole[2], depth = clampToInt(staged.depth, 0, maxNesting);
  // Copied whole, they would take a call into the engine.
  const auto& n = staged.numbers;
  PlacedShape placed{
      {static_cast<dim3::Kind>(kind), handle, {n[0], n[1], n[2], n[3], n[4], n[5], n[6], n[7], n[8], n[9]}},
      first < depth ? placementOf(staged.layers[first]) : Placement()};
  for (int layer = first + 1; layer < depth; layer++)
    placed.placement = placed.placement * placementOf(staged.layers[layer]);
  if (kind >= hierarchyKind) [[unlikely]] {
    const PlacedShape within = kind == bodyKind ? bodiesIn(staged).placed(static_cast<int>(staged.numbers[0]))
                                                : objectAt<dim3::Hierarchy>(handle).source;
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
             ? bodiesIn(staged).forms[static_cast<int>(staged.numbers[0])].given.placement
             : fromLayer(staged, 1).placement;
}

std::span<const Vec3> listedPoints() {
  return {reinterpret_cast<const Vec3*>(listed().data()), listed().size() / 3};
}

[[clang::minsize]] int replyPoints(std::span<const Vec3> points, Vec3 shift) {
  Vector<double> numbers;
  for (const Vec3 point : points) {
    for (int axis = 0; axis < 3; axis++) numbers.push_back(point[axis] + shift[axis] + 0);
  }
  return replyList(std::move(numbers));
}

[[gnu::noinline]] int replyWith(double number, Vec3 first, Vec3 second) {
  return reply({number, first.x, first.y, first.z, second.x, second.y, second.z});
}

/// The call that games make most is a plain export, as in 2D. A cache of 0 is none.
extern "C" EMSCRIPTEN_KEEPALIVE int operandsOverlap(int method, int cache) {
  const PlacedShape a = fromLayer(operands[0], 0), b = fromLayer(operands[1], 0);
  if (method == 0 && cache == 0) return overlaps(a, b) ? 1 : 0;
  dim3::PairCache none;
  return overlapsBy(static_cast<dim3::Method>(method), a, b, cache == 0 ? none : objectAt<dim3::PairCache>(cache)) ? 1
                                                                                                                   : 0;
}

EMSCRIPTEN_BINDINGS(operands) {
  emscripten::function("operandsAddress", +[] { return address(operands.data()); });
}

}  // namespace hitmask::bindings
