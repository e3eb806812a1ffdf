#include "2d/query/overlap.hpp"

#include "2d/narrowphase/separation.hpp"
#include "2d/query/circle_overlap.hpp"
#include "2d/query/mask_overlap.hpp"
#include "2d/query/mask_queries.hpp"
#include "2d/query/seams.hpp"

namespace hitmask {
namespace {

using Family = ShapeView::Family;

class OverlapSearch final : public Search {
 public:
  OverlapSearch(Vec frameOrigin, Budget* given) : Search(frameOrigin), budget(given) {}

  bool isFound = false;

 private:
  void report(bool overlapping) {
    isFound = isFound || overlapping;
    if (isFound) stop();
  }

  bool mayTest() {
    if (budget == nullptr || budget->spend()) return true;
    stop();
    return false;
  }

  double bound(const ShapePair& pair, const Part& a, const Part& b) override {
    return mayTest() ? pair.clearance(a, b) : infinity;
  }

  void searchCompounds(const ShapePair& pair) override {
    const ShapeView &solid = pair.a.isThin() ? pair.b : pair.a, &other = pair.a.isThin() ? pair.a : pair.b;
    if (solid.family != Family::tilemap || !other.isThin()) return descend(pair);
    // A seam lies between tiles, so the probe gathers from all of them.
    isAmongTiles = true;
    descend(pair);
    isAmongTiles = false;
    if (!isFound) report(probe.findsInside(solid, origin));
  }

  void searchLeaves(const ShapePair& pair) override {
    const ShapeView &a = pair.a, &b = pair.b;
    if (a.family == Family::mask && b.family == Family::mask)
      return report(mayTest() && overlaps(a.placedMask(), b.placedMask()));
    descend(pair);
    if (!isFound && !isAmongTiles) report(probe.findsInside(a.isThin() ? b : a, origin));
  }

  void visit(const ShapePair& pair, const Piece& a, const Piece& b) override {
    if (!mayTest()) return;
    const double tolerance = pair.tolerance;
    report(overlaps(a.shape, b.shape, tolerance));
    if (isFound || !pair.hasSeams()) return;
    if (!pair.b.isThin()) return probe.add(a, b.shape, tolerance);
    if (!pair.a.isThin()) return probe.add(b, a.shape, tolerance);
    report(crossAtJoint(pair.a, a, pair.b, b, tolerance));
  }

  Budget* budget;
  SeamProbe probe;
  bool isAmongTiles = false;
};

}  // namespace

bool overlaps(const PlacedShape& a, const PlacedShape& b, Budget* budget) {
  if (budget != nullptr && !budget->spend()) return false;
  if (a.shape.kind == Kind::mask && b.shape.kind == Kind::mask) {
    const Mask &maskA = store::get(store::masks, a.shape.handle), &maskB = store::get(store::masks, b.shape.handle);
    return overlaps(PlacedMask(maskA, a.placement), PlacedMask(maskB, b.placement));
  }
  if (a.shape.kind == Kind::polygon && b.shape.kind == Kind::polygon) {
    const SatPolygon& hullA = store::get(store::polygons, a.shape.handle).quickHull;
    const SatPolygon& hullB = store::get(store::polygons, b.shape.handle).quickHull;
    if (!hullA.isEmpty() && !hullB.isEmpty()) {
      if (const std::optional<bool> answer = overlapsIfClearCut(hullA, a.placement, hullB, b.placement)) return *answer;
    }
  }
  const PlacedShape &round = a.shape.kind == Kind::circle ? a : b, &other = &round == &a ? b : a;
  if (round.shape.kind == Kind::circle && other.shape.kind == Kind::mask && budget == nullptr) {
    const PlacedMask mask(store::get(store::masks, other.shape.handle), other.placement);
    if (const std::optional<bool> answer = overlapsIfClearCut(mask, round)) return *answer;
  }
  const Vec origin = a.placement.anchor;
  const ShapeView first(a, origin), second(b, origin);
  if (first.family == Family::convex && second.family == Family::convex) {
    return overlaps(first.whole, second.whole, touchTolerance(first, second));
  }
  OverlapSearch search(origin, budget);
  search.run(first, second);
  return search.isFound;
}

bool contains(const PlacedShape& shape, Vec point) {
  if (shape.shape.kind == Kind::mask) {
    return contains(PlacedMask(store::get(store::masks, shape.shape.handle), shape.placement), point);
  }
  bool isFound = false;
  const PlacedShape probe{Shape(), Placement::shift(point)};
  forEachNearPair(shape, probe, shape.placement.anchor, [&](const ShapePair& pair, const Piece& a, const Piece& b) {
    isFound = separation(a.shape, b.shape, Vec(0), pair.tolerance).distance <= pair.tolerance;
    return !isFound;
  });
  return isFound;
}

}  // namespace hitmask
