#include <emscripten/em_macros.h>

#include "2d/mask/strip_overlap.hpp"
#include "2d/narrowphase/rounded_box.hpp"
#include "2d/query/mask_overlap.hpp"
#include "2d/query/overlap.hpp"
#include "wasm/2d/operands.hpp"

/// The overlap test, which games call most. These are plain exports: an engine calls them directly from optimized
/// code, which embind's wrappers prevent. Each returns 0, 1 or a status.
namespace hitmask::bindings {
namespace {

[[gnu::noinline]] int posedPolygonsOverlap(int handleA, const Pose& poseA, int handleB, const Pose& poseB) {
  const Polygon *a = store::polygons.find(handleA), *b = store::polygons.find(handleB);
  if (a == nullptr || b == nullptr) return code(Status::disposed);
  // Early out by bounding circles about the pivots, which hold at any rotation and so need no sine or cosine.
  const auto sweptRadius = [](const Polygon& polygon, const Pose& pose) {
    return (glm::distance(polygon.box.centre(), pose.pivot) + polygon.radius) * largest(pose.scale);
  };
  if (glm::distance(poseA.position, poseB.position) > sweptRadius(*a, poseA) + sweptRadius(*b, poseB)) return 0;
  const PlacedShape first{{Kind::polygon, handleA}, Placement::from(poseA)};
  const PlacedShape second{{Kind::polygon, handleB}, Placement::from(poseB)};
  return overlaps(first, second) ? 1 : 0;
}

}  // namespace

extern "C" {

EMSCRIPTEN_KEEPALIVE int operandsOverlap() {
  return overlaps(operand(0), operand(1)) ? 1 : 0;
}

/// Tests circles and axis-aligned rects. Each is a corner or centre, a size, a radius and a translation. A near touch
/// returns a status, and the caller then falls back on operandsOverlap().
EMSCRIPTEN_KEEPALIVE int roundedBoxesOverlap(double ax, double ay, double widthA, double heightA, double radiusA,
                                             double moveAx, double moveAy, double bx, double by, double widthB,
                                             double heightB, double radiusB, double moveBx, double moveBy) {
  const std::optional<bool> answer = overlapsIfClearCut({{ax, ay}, {widthA, heightA}, radiusA, {moveAx, moveAy}},
                                                        {{bx, by}, {widthB, heightB}, radiusB, {moveBx, moveBy}});
  return answer ? static_cast<int>(*answer) : code(Status::badArgument);
}

/// The same for two circles, which take fewer arguments.
EMSCRIPTEN_KEEPALIVE int circlesOverlap(double ax, double ay, double radiusA, double moveAx, double moveAy, double bx,
                                        double by, double radiusB, double moveBx, double moveBy) {
  const std::optional<bool> answer = circlesOverlapIfClearCut({{ax, ay}, Vec(0), radiusA, {moveAx, moveAy}},
                                                              {{bx, by}, Vec(0), radiusB, {moveBx, moveBy}});
  return answer ? static_cast<int>(*answer) : code(Status::badArgument);
}

/// Tests two masks, or with their handles negated, two polygons. A pose with very large numbers returns a status, and
/// the caller then falls back on operandsOverlap().
[[gnu::noinline]] EMSCRIPTEN_KEEPALIVE int posedShapesOverlap(int handleA, double ax, double ay, double rotationA,
                                                              double scaleAx, double scaleAy, double pivotAx,
                                                              double pivotAy, int handleB, double bx, double by,
                                                              double rotationB, double scaleBx, double scaleBy,
                                                              double pivotBx, double pivotBy) {
  const Pose poseA{{ax, ay}, rotationA, {scaleAx, scaleAy}, {pivotAx, pivotAy}};
  const Pose poseB{{bx, by}, rotationB, {scaleBx, scaleBy}, {pivotBx, pivotBy}};
  if (!poseA.isSurelyInRange() || !poseB.isSurelyInRange()) return code(Status::badArgument);
  const Mask *a = masks.find(handleA), *b = masks.find(handleB);
  if (a == nullptr || b == nullptr) return posedPolygonsOverlap(-handleA, Pose(poseA), -handleB, Pose(poseB));
  if (areFarApart(*a, poseA, *b, poseB)) return 0;
  return overlapsInlined({*a, Placement::from(poseA)}, {*b, Placement::from(poseB)}) ? 1 : 0;
}

/// Tests two masks that are only translated.
[[gnu::noinline]] EMSCRIPTEN_KEEPALIVE int movedMasksOverlap(int handleA, double ax, double ay, int handleB, double bx,
                                                             double by) {
  const Mask *a = masks.find(handleA), *b = masks.find(handleB);
  if (a == nullptr || b == nullptr) return code(Status::disposed);
  if (const std::optional<bool> answer = overlapsIfClearCut(*a, {ax, ay}, *b, {bx, by})) return *answer ? 1 : 0;
  return posedShapesOverlap(handleA, ax, ay, 0, 1, 1, 0, 0, handleB, bx, by, 0, 1, 1, 0, 0);
}

/// Tests two masks at whole-number positions, which need no tolerance.
EMSCRIPTEN_KEEPALIVE int shiftedMasksOverlap(int handleA, int ax, int ay, int handleB, int bx, int by) {
  const Mask *a = masks.find(handleA), *b = masks.find(handleB);
  if (a == nullptr || b == nullptr) return code(Status::disposed);
  // Within ±2^28, nothing that the kernel adds can overflow.
  const auto lifted = [](int position) { return static_cast<unsigned>(position) + (1U << 28); };
  const bool isNearby = (lifted(ax) | lifted(ay) | lifted(bx) | lifted(by)) < 1U << 29;
  if (!isNearby || !a->isReadyInUnits() || !b->isReadyInUnits()) [[unlikely]] {
    return movedMasksOverlap(handleA, ax, ay, handleB, bx, by);
  }
  return stripsOverlap<0, 0>(a->summary(), b->summary(), bx - ax, by - ay) ? 1 : 0;
}
}
}  // namespace hitmask::bindings
