#include "3d/query/nearest.hpp"

#include "3d/narrowphase/separation.hpp"
#include "3d/query/overlap.hpp"
#include "3d/query/shape_pair.hpp"

namespace hitmask::dim3 {
namespace {

class NearestSearch final : public Search {
 public:
  explicit NearestSearch(Vec frameOrigin) : Search(frameOrigin) { cutoff = infinity; }

  std::optional<Nearest> found;

 private:
  double bound(const ShapePair& pair, const Part& a, const Part& b) override { return pair.distance(a, b); }

  void visit(const ShapePair& pair, const Piece& a, const Piece& b) override {
    const MinkowskiDifference difference{a.shape, b.shape};
    Gjk gjk = startGjk(difference);
    gjk.run(cutoff + difference.radii());
    const double distance = gjk.distance - difference.radii();
    if (distance >= cutoff) return;
    cutoff = distance;
    if (distance <= pair.tolerance) {
      found = {0, sharedPoint(gjk), sharedPoint(gjk)};
      return stop();
    }
    const auto [onA, onB] = gjk.points();
    const Vec along = safeUnit(onB - onA);
    found = {distance, onA + along * a.shape.rounding.radius, onB - along * b.shape.rounding.radius};
  }
};

}  // namespace

std::optional<Nearest> nearest(const PlacedShape& a, const PlacedShape& b) {
  const bool mayEnclose = a.shape.kind >= Kind::mesh || b.shape.kind >= Kind::mesh;
  if (const std::optional<Vec> shared = mayEnclose ? overlapPoint(a, b) : std::nullopt)
    return Nearest{0, *shared, *shared};
  NearestSearch search(a.placement.anchor);
  search.run(a, b);
  return search.found;
}

}  // namespace hitmask::dim3
