#include "3d/query/nearest.hpp"

#include "3d/narrowphase/separation.hpp"
#include "3d/query/overlap.hpp"
#include "3d/query/shape_pair.hpp"

namespace hitmask::dim3 {
namespace {

class NearestSearch : public Search {
 public:
  explicit NearestSearch(Vec frameOrigin) : Search(frameOrigin) { cutoff = infinity; }

  std::optional<Nearest> found;
  /// The Hit::part of a, where `found` lies.
  double part = -1;

 private:
  double bound(const ShapePair& pair, const Part& a, const Part& b) override { return pair.distance(a, b); }

  void visit(const ShapePair& pair, const Piece& a, const Piece& b) override {
    const MinkowskiDifference difference{a.shape, b.shape};
    Gjk gjk = startGjk(difference);
    gjk.run(cutoff + difference.radii());
    const double distance = gjk.distance - difference.radii();
    if (distance >= cutoff) return;
    cutoff = distance;
    part = pair.a.partOf(a.node);
    if (distance <= pair.tolerance) {
      found = {0, sharedPoint(gjk), sharedPoint(gjk)};
      return stop();
    }
    const auto [onA, onB] = gjk.points();
    const Vec along = safeUnit(onB - onA);
    found = {distance, onA + along * a.shape.rounding.radius, onB - along * b.shape.rounding.radius};
  }
};

/// For a point, which may lie deep in a compound's solid mesh, far from its triangles.
class PartSearch final : public NearestSearch {
 public:
  using NearestSearch::NearestSearch;

 private:
  void searchLeaves(const ShapePair& pair) override {
    const PlacedShape& child = pair.a.placed;
    if (child.part < 0 || !contains(child, pair.b.placed.placement.anchor)) return descend(pair);
    part = child.part;
    stop();
  }
};

}  // namespace

double partAt(const PlacedShape& shape, Vec point) {
  if (shape.shape.kind < Kind::mesh) return -1;
  PartSearch search(shape.placement.anchor);
  search.run(shape, {Shape(), Placement::shift(point)});
  return search.part;
}

std::optional<Nearest> nearest(const PlacedShape& a, const PlacedShape& b) {
  const bool mayEnclose = a.shape.kind >= Kind::mesh || b.shape.kind >= Kind::mesh;
  if (const std::optional<Vec> shared = mayEnclose ? overlapPoint(a, b) : std::nullopt)
    return Nearest{0, *shared, *shared};
  NearestSearch search(a.placement.anchor);
  search.run(a, b);
  return search.found;
}

}  // namespace hitmask::dim3
