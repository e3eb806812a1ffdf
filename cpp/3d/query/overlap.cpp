#include "3d/query/overlap.hpp"

#include "3d/narrowphase/separation.hpp"
#include "3d/query/hull_pair.hpp"
#include "3d/query/inside.hpp"
#include "3d/query/near_pairs.hpp"

namespace hitmask::dim3 {
namespace {

/// Whether the triangle `other` lies wholly on one side of `triangle`'s plane, by more than the tolerance.
[[gnu::noinline]] bool isClearOfPlane(const Convex& triangle, const Convex& other, double tolerance) {
  const Vec base = triangle.corners[0], normal = cross(triangle.corners[1] - base, triangle.corners[2] - base);
  const Vec heights(dot(other.corners[0] - base, normal), dot(other.corners[1] - base, normal),
                    dot(other.corners[2] - base, normal));
  const double gap =
      greater(lesser(heights.x, lesser(heights.y, heights.z)), -greater(heights.x, greater(heights.y, heights.z)));
  // Allows for a sliver triangle, whose normal is imprecise.
  const double roundoff = 8 * epsilon * squared(triangle.corners[1] - base) * largest(other.corners[0] - base);
  return gap > 4 * tolerance * largest(normal) + roundoff;
}

class OverlapSearch final : public Search {
 public:
  OverlapSearch(Vec frameOrigin, Budget* given) : Search(frameOrigin), budget(given) {}

  /// A point in both shapes.
  std::optional<Vec> found;
  /// If the shapes are surfaces that only touch: a small translation of b that leaves no pieces crossing.
  Vec nudge{0};
  /// Counts only pieces that cross, and skips the tests for enclosure and for crossing along mesh edges.
  bool isStrict = false;

 private:
  bool mayTest() {
    if (budget == nullptr || budget->spend()) return true;
    stop();
    return false;
  }

  void report(const std::optional<Vec>& point) {
    if (!point) return;
    found = point;
    stop();
  }

  double bound(const ShapePair& pair, const Part& a, const Part& b) override {
    return mayTest() ? pair.clearance(a, b) : infinity;
  }

  void searchLeaves(const ShapePair& pair) override {
    touchNormals.clear();
    descend(pair);
    if (found || isStrict || (pair.a.isConvex() && pair.b.isConvex()) || !mayTest()) return;
    report(enclosedPoint(pair, origin));
    if (!found && !touchNormals.empty() && crossesAtSeams(pair)) report(touchPoint);
  }

  void visit(const ShapePair& pair, const Piece& ofA, const Piece& ofB) override {
    if (!mayTest()) return;
    const Convex &a = ofA.shape, &b = ofB.shape;
    const double tolerance = pair.tolerance;
    const bool isMeshA = pair.a.mesh != nullptr, isMeshB = pair.b.mesh != nullptr;
    if (isMeshA && isMeshB && (isClearOfPlane(a, b, tolerance) || isClearOfPlane(b, a, tolerance))) return;
    const MinkowskiDifference difference{a, b};
    Gjk gjk = startGjk(difference);
    const bool hasSeams = !isStrict && (isMeshA || isMeshB) && a.isThin() && b.isThin() && a.count > 1 && b.count > 1;
    if (hasSeams && !isNearerThan(gjk, tolerance)) return;
    if (isNearerThan(gjk, -tolerance)) return report(sharedPoint(gjk));
    if (!hasSeams) return;
    if (pair.a.isSolidMesh() || pair.b.isSolidMesh()) return report(pointPastTouch(pair, a, b, origin));
    touchPoint = sharedPoint(gjk);
    if (isMeshA && touchNormals.size() < 8) touchNormals.push_back(safeUnit(normalOf(a)));
    if (isMeshB && touchNormals.size() < 8) touchNormals.push_back(safeUnit(normalOf(b)));
  }

  /// Two surfaces can cross exactly along mesh edges ("seams"), where their triangles only touch. They count as
  /// crossing if no small translation separates them.
  [[clang::minsize]] bool crossesAtSeams(const ShapePair& pair) {
    for (const Vec slant :
         {Vec(0.53, 0.61, 0.59), Vec(-0.61, 0.59, 0.53), Vec(0.59, -0.53, 0.61), Vec(0.61, 0.53, -0.59)})
      touchNormals.push_back(slant);
    const double step = nudgeLength(pair);
    for (const Vec normal : touchNormals) {
      for (const double way : {step, -step}) {
        // Slightly skewed, so that the move does not land on another seam.
        OverlapSearch moved(origin, budget);
        moved.isStrict = true;
        nudge = (normal + Vec(0.071, 0.113, 0.047)) * way;
        moved.run(pair.a.placed, pair.b.placed.movedBy(nudge));
        if (!moved.found) return false;
      }
    }
    return true;
  }

  Budget* budget;
  /// The normals of the first few touching triangles, for crossesAtSeams().
  Vector<Vec> touchNormals;
  Vec touchPoint{0};
};

}  // namespace

bool overlaps(const PlacedShape& a, const PlacedShape& b, Budget* budget) {
  if (budget != nullptr && !budget->spend()) return false;
  if (const std::optional<bool> answer = overlapsIfClearCut(a, b)) return *answer;
  const Vec origin = a.placement.anchor;
  const ShapeView first(a, origin), second(b, origin);
  if (first.isConvex() && second.isConvex())
    return overlaps({first.whole, second.whole}, touchTolerance(first, second));
  OverlapSearch search(origin, budget);
  search.run(first, second);
  return search.found.has_value();
}

std::optional<Vec> overlapPoint(const PlacedShape& a, const PlacedShape& b) {
  OverlapSearch search(a.placement.anchor, nullptr);
  search.run(a, b);
  return search.found;
}

std::optional<Vec> partingNudge(const PlacedShape& a, const PlacedShape& b) {
  OverlapSearch search(a.placement.anchor, nullptr);
  search.run(a, b);
  return search.found ? std::nullopt : std::optional(search.nudge);
}

[[clang::minsize]] bool contains(const PlacedShape& shape, Vec point) {
  const PlacedShape probe{Shape(), Placement::shift(point)};
  bool isFound = overlaps(shape, probe);
  if (isFound) return true;
  forEachNearPair(shape, probe, shape.placement.anchor, 0,
                  [&](const ShapePair& pair, const Convex& piece, const Convex& pointShape) {
                    const MinkowskiDifference difference{piece, pointShape};
                    Gjk gjk = startGjk(difference);
                    isFound = isNearerThan(gjk, 2 * pair.tolerance + 1e-300);
                    return !isFound;
                  });
  return isFound;
}

}  // namespace hitmask::dim3
