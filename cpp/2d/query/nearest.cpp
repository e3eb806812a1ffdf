#include "2d/query/nearest.hpp"

#include "2d/narrowphase/separation.hpp"
#include "2d/narrowphase/witness.hpp"
#include "2d/query/search.hpp"

namespace hitmask {
namespace {

class NearestSearch final : public Search {
 public:
  explicit NearestSearch(Vec frameOrigin) : Search(frameOrigin) { cutoff = infinity; }

  std::optional<Nearest> found;

 private:
  double bound(const ShapePair& pair, const Part& a, const Part& b) override { return pair.distance(a, b); }

  void visit(const ShapePair& pair, const Piece& a, const Piece& b) override {
    const double tolerance = pair.tolerance;
    const auto [distance, normal] = separation(a.shape, b.shape, Vec(0), tolerance);
    if (!(distance < cutoff)) return;
    cutoff = distance > tolerance ? distance : 0;
    const Vec point = distance < -tolerance ? sharedPoint(a.shape, b.shape)
                                            : facingPoint(a.shape, b.shape, Vec(0), normal, tolerance);
    found = {cutoff, point, point + normal * cutoff, normal, pair.a.placed, pair.b.placed};
    if (cutoff == 0) stop();
  }
};

}  // namespace

std::optional<Nearest> nearest(const PlacedShape& a, const PlacedShape& b, Vec origin) {
  NearestSearch search(origin);
  search.run(a, b);
  return search.found;
}

}  // namespace hitmask
