#include "2d/query/linear_depenetration.hpp"

#include "2d/narrowphase/approach.hpp"
#include "2d/narrowphase/separation.hpp"
#include "2d/narrowphase/swept_sat.hpp"
#include "2d/query/search.hpp"

namespace hitmask {
namespace {

/// One pass that moves past each pair of pieces that overlap where it has got to. Taking pairs in the order in which
/// they meet, it follows most chains of them to their end.
class LinearDepenetrationSearch final : public Search {
 public:
  LinearDepenetrationSearch(Vec frameOrigin, LinearDepenetration& moving, double most)
      : Search(frameOrigin), exit(moving), limit(most) {
    cutoff = exit.distance;
  }

 private:
  double bound(const ShapePair& pair, const Part& a, const Part& b) override {
    const Interval times = pair.sweptSat(a, b, exit.direction);
    return times.isEmpty() || times.max < exit.distance ? infinity : times.min;
  }

  void visit(const ShapePair& pair, const Piece& a, const Piece& b) override {
    // With half the tolerance, no difference in rounding can leave an overlap behind.
    const double tolerance = pair.tolerance / 2, now = exit.distance;
    if (a.shape.rounding.isRound() || b.shape.rounding.isRound()) {
      if (separation(a.shape, b.shape, exit.direction * now, tolerance).distance >= -tolerance) return;
      const double parted = partingTime(a.shape, b.shape, exit.direction, now, tolerance / 2);
      return moveTo(parted, parted);
    }
    const SweptSat times = sweptSat(a.shape, b.shape, exit.direction, pair.hasSeams() ? 3 * tolerance : tolerance);
    const Interval blocked = pair.hasSeams() ? times.touching : times.overlapping;
    if (blocked.min <= now && now < blocked.max) moveTo(std::max(blocked.max, times.leave), times.leave);
  }

  void moveTo(double distance, double exactDistance) {
    if (!(distance > exit.distance)) return;
    cutoff = exit.distance = distance;
    exit.exactDistance = std::max(exit.exactDistance, exactDistance);
    exit.isOut = false;
    if (distance > limit) stop();
  }

  LinearDepenetration& exit;
  double limit;
};

}  // namespace

void LinearDepenetration::advance(const PlacedShape& a, const PlacedShape& b, double limit) {
  while (!isOut && distance <= limit) {
    isOut = true;
    LinearDepenetrationSearch(a.placement.anchor, *this, limit).run(a, b);
  }
}

}  // namespace hitmask
