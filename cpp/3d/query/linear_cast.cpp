#include "3d/query/inside.hpp"
#include "3d/query/nearest.hpp"
#include "3d/query/overlap.hpp"
#include "3d/query/sweep.hpp"

/// Ray casts, and shape casts without rotation.
namespace hitmask::dim3 {
namespace {

/// Finds the earliest impact between pieces of the target a and of b, which translates.
class LinearCastSearch : public Search {
 public:
  LinearCastSearch(Vec frameOrigin, Vec way, double limit) : Search(frameOrigin), motion(way) { cutoff = limit; }

  std::optional<Hit> found;

 protected:
  ~LinearCastSearch() = default;

  /// Returns a weight, or nothing to reject the impact. Among simultaneous hits the greatest weight wins. May correct
  /// the hit's normal.
  virtual std::optional<double> weigh(const ShapePair& pair, const Convex& a, const Convex& b, Hit& hit) = 0;

  double bound(const ShapePair& pair, const Part& a, const Part& b) override { return pair.entryTime(a, b, motion); }

  /// Impacts this close in time count as simultaneous.
  double windowOf(const ShapePair& pair) const { return 8 * pair.tolerance / largest(motion); }

  Vec motion;

 private:
  void visit(const ShapePair& pair, const Piece& a, const Piece& b) override {
    std::optional<Hit> hit = timeOfImpact(a.shape, b.shape, motion, cutoff, pair.tolerance);
    if (!hit) return;
    const double window = windowOf(pair), earlier = found ? found->time : infinity;
    const std::optional<double> weight = weigh(pair, a.shape, b.shape, *hit);
    if (!weight) return;
    const double time = lesser(hit->time, earlier);
    if (hit->time < earlier - window || *weight > greatestWeight) {
      hit->point += origin;
      hit->part = pair.a.partOf(a.node);
      std::tie(found, greatestWeight) = std::pair(hit, *weight);
    }
    if (found) found->time = time;
    cutoff = lesser(cutoff, time + window);
  }

  double greatestWeight = -infinity;
};

class RaySearch final : public LinearCastSearch {
 public:
  using LinearCastSearch::LinearCastSearch;

 private:
  std::optional<double> weigh(const ShapePair& pair, const Convex& a, const Convex& /*b*/, Hit& hit) override {
    // At a triangle's edge many normals are valid. Users expect the face normal.
    const double facing = pair.a.mesh != nullptr && hit.time > 0 ? dot(safeUnit(normalOf(a)), motion) : 0;
    if (std::abs(facing) > 1e-9) hit.normal = safeUnit(normalOf(a)) * (facing < 0 ? 1.0 : -1.0);
    return std::abs(facing);
  }
};

/// Finds when two pieces first pass through each other.
class CrossingSearch final : public LinearCastSearch {
 public:
  using LinearCastSearch::LinearCastSearch;

 private:
  std::optional<double> weigh(const ShapePair& pair, const Convex& a, const Convex& b, Hit& /*hit*/) override {
    return overlaps({a, b, Vec(0), motion}, pair.tolerance) ? std::optional(0.0) : std::nullopt;
  }
};

/// Finds when the shapes first overlap, which a mesh may do without any two pieces passing through each other.
class SlideSearch final : public LinearCastSearch {
 public:
  using LinearCastSearch::LinearCastSearch;

 private:
  double bound(const ShapePair& pair, const Part& a, const Part& b) override {
    // Triangles that slide in one plane never cross. If the meshes do, other triangles meet at that time.
    const bool areMeshes = pair.a.mesh != nullptr && pair.b.mesh != nullptr;
    const double time = LinearCastSearch::bound(pair, a, b);
    return areMeshes && time < infinity && pair.stayParallel(a, b, motion) ? infinity : time;
  }

  std::optional<double> weigh(const ShapePair& pair, const Convex& a, const Convex& b, Hit& hit) override {
    const double tolerance = pair.tolerance, thickness = lesser(pair.a.thickness, pair.b.thickness);
    // A time just after the impact, by which any real overlap is well past the tolerance.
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
    // An edge-edge impact has many valid normals. The penetration normal a moment later is that of a face, and at an
    // internal edge of a floor, the piece that is then deepest gives the floor's normal.
    const MinkowskiDifference difference{a, b, motion * soon};
    Gjk gjk = startGjk(difference);
    const auto [distance, normal] = separation(gjk, tolerance);
    const bool isFlatSided = !a.rounding.isRound() && !b.rounding.isRound();
    if (hit.time == 0 || (isFlatSided && distance < 0)) hit.normal = normal;
    return -distance;
  }

  /// Whether the mover enters or crosses a mesh although these two pieces, which have no volume, only ever touch.
  bool entersAtSeam(const ShapePair& pair, const Convex& a, const Convex& b, double time, double soon) {
    const bool isMeshA = pair.a.mesh != nullptr, isMeshB = pair.b.mesh != nullptr;
    if (!a.isThin() || !b.isThin() || !(isMeshA || isMeshB)) return false;
    if (pair.a.isSolidMesh() || pair.b.isSolidMesh()) {
      return entersSolid(pair.a, a, b, motion, {time, soon}, origin, pair.tolerance) ||
             entersSolid(pair.b, b, a, -motion, {time, soon}, origin, pair.tolerance);
    }
    if (isMeshA != isMeshB && time > 0)
      return std::abs(dot(safeUnit(normalOf(isMeshA ? a : b)), safeUnit(motion))) > 1e-9;
    // By then a crossing is too deep for a nudge to undo.
    return surfacesCrossAt(pair, lesser(1, time + 64 * nudgeLength(pair) / largest(motion)));
  }

  /// Only a test of the whole surfaces tells whether they cross. They merely touch if a nudge (a tiny translation)
  /// parts them. That holds for as long as the nudged mover crosses nothing, so one test usually settles the motion.
  [[clang::minsize]] bool surfacesCrossAt(const ShapePair& pair, double time) {
    if (std::ranges::any_of(settled, [&](Interval span) { return span.min <= time && time <= span.max; })) return false;
    const PlacedShape moved = pair.b.placed.movedBy(motion * time);
    const std::optional<Vec> nudge = partingNudge(pair.a.placed, moved);
    const auto clearTowards = [&](double end) {
      if (nudge.value_or(Vec(0)) == Vec(0) || end == time) return time;
      CrossingSearch search(origin, motion * (end - time), 1);
      search.run(pair.a.placed, moved.movedBy(*nudge));
      return search.found ? time + (end - time) * search.found->time : end;
    };
    settled.push_back({clearTowards(0) - windowOf(pair), clearTowards(1) + windowOf(pair)});
    return !nudge;
  }

  void searchLeaves(const ShapePair& pair) override {
    settled.clear();
    descend(pair);
  }

  /// The times for which surfacesCrossAt() has nothing new to find.
  Vector<Interval> settled;
};

}  // namespace

std::optional<Hit> raycast(const PlacedShape& target, Vec start, Vec direction, double maxDistance) {
  const Vec way = safeUnit(direction);
  if (contains(target, start)) return Hit{0, start, -way, partAt(target, start)};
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
