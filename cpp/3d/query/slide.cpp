#include "3d/query/inside.hpp"
#include "3d/query/overlap.hpp"
#include "3d/query/sweep.hpp"

/// Motion in a straight line.
namespace hitmask::dim3 {
namespace {

/// The target is a, and b moves.
class ArrivalSearch : public Search {
 public:
  ArrivalSearch(Vec frameOrigin, Vec way, double limit) : Search(frameOrigin), motion(way) { cutoff = limit; }

  std::optional<Hit> found;

 protected:
  ~ArrivalSearch() = default;

  /// None unless the arrival is a hit. Of hits that tie, the one with the greatest weight wins. It may mend the hit.
  virtual std::optional<double> weigh(const ShapePair& pair, const Convex& a, const Convex& b, Hit& hit) = 0;

  Vec motion;

 private:
  double bound(const ShapePair& pair, const Part& a, const Part& b) override { return pair.arrival(a, b, motion); }

  void visit(const ShapePair& pair, const Piece& a, const Piece& b) override {
    std::optional<Hit> hit = arrival(a.shape, b.shape, motion, cutoff, pair.tolerance);
    if (!hit) return;
    const double window = 8 * pair.tolerance / largest(motion), earlier = found ? found->time : infinity;
    const std::optional<double> weight = weigh(pair, a.shape, b.shape, *hit);
    if (!weight) return;
    const double time = lesser(hit->time, earlier);
    if (hit->time < earlier - window || *weight > greatestWeight) {
      hit->point += origin;
      std::tie(found, greatestWeight) = std::pair(hit, *weight);
    }
    if (found) found->time = time;
    cutoff = lesser(cutoff, time + window);
  }

  double greatestWeight = -infinity;
};

class RaySearch final : public ArrivalSearch {
 public:
  using ArrivalSearch::ArrivalSearch;

 private:
  std::optional<double> weigh(const ShapePair& pair, const Convex& a, const Convex& /*b*/, Hit& hit) override {
    // Met at an edge, a triangle has many normals. Its own is the one that users expect.
    const double facing = pair.a.mesh != nullptr && hit.time > 0 ? dot(safeUnit(normalOf(a)), motion) : 0;
    if (std::abs(facing) > 1e-9) hit.normal = safeUnit(normalOf(a)) * (facing < 0 ? 1.0 : -1.0);
    return std::abs(facing);
  }
};

class SlideSearch final : public ArrivalSearch {
 public:
  using ArrivalSearch::ArrivalSearch;

 private:
  std::optional<double> weigh(const ShapePair& pair, const Convex& a, const Convex& b, Hit& hit) override {
    const double tolerance = pair.tolerance, thickness = lesser(pair.a.thickness, pair.b.thickness);
    // A moment later, by which any real overlap is well past the tolerance.
    const double soon =
        lesser(1, hit.time + greater(1e-6 * lesser(thickness, largest(motion)), 64 * tolerance) / largest(motion));
    if (!overlaps({a, b, Vec(0), motion}, tolerance) && !entersAtSeam(pair, a, b, hit.time, soon)) return std::nullopt;
    if (a.isThin() && b.isThin()) {
      const bool hasTriangle = pair.a.mesh != nullptr || pair.b.mesh != nullptr;
      const Vec normal = hasTriangle ? safeUnit(normalOf(pair.a.mesh != nullptr ? a : b)) : Vec(0);
      const double facing = dot(normal, safeUnit(motion));
      if (std::abs(facing) > 1e-9) hit.normal = facing < 0 ? normal : -normal;
      return 0;
    }
    // Edge to edge, an arrival has many normals. The way out a moment later is that of a face, and on a seam, the piece
    // that is then deepest has the floor's.
    const Difference difference{a, b, motion * soon};
    Gjk search = searchIn(difference);
    const auto [distance, normal] = separation(search, tolerance);
    const bool isFlatSided = !a.rounding.isRound() && !b.rounding.isRound();
    if (hit.time == 0 || (isFlatSided && distance < 0)) hit.normal = normal;
    return -distance;
  }

  /// Thin pieces can pass each other with no more than a touch.
  bool entersAtSeam(const ShapePair& pair, const Convex& a, const Convex& b, double time, double soon) {
    const bool isMeshA = pair.a.mesh != nullptr, isMeshB = pair.b.mesh != nullptr;
    if (!a.isThin() || !b.isThin() || !(isMeshA || isMeshB)) return false;
    const bool hasSolid = pair.a.isSolidMesh() || pair.b.isSolidMesh();
    if (!hasSolid && isMeshA != isMeshB && time > 0)
      return std::abs(dot(safeUnit(normalOf(isMeshA ? a : b)), safeUnit(motion))) > 1e-9;
    // Many pairs of triangles arrive together.
    if (std::exchange(lastAsked, soon) == soon) return false;
    return overlaps(pair.a.placed, pair.b.placed.movedBy(motion * soon));
  }

  void searchLeaves(const ShapePair& pair) override {
    lastAsked = -1;
    descend(pair);
  }

  double lastAsked = -1;
};

}  // namespace

std::optional<Hit> raycast(const PlacedShape& target, Vec start, Vec direction, double maxDistance) {
  const Vec way = safeUnit(direction);
  if (contains(target, start)) return Hit{0, start, -way};
  RaySearch search(target.placement.anchor, way, maxDistance);
  search.run(target, {Shape(), Placement::shift(start)});
  if (search.found) search.found->point = start + way * search.found->time;
  return search.found;
}

std::optional<Hit> slide(const PlacedShape& mover, Vec motion, const PlacedShape& target) {
  if (motion == Vec(0)) return std::nullopt;
  SlideSearch search(target.placement.anchor, motion, 1);
  search.run(target, mover);
  return search.found;
}

}  // namespace hitmask::dim3
