#include "2d/query/linear_depenetration.hpp"

#include "2d/narrowphase/separation.hpp"
#include "2d/narrowphase/swept_sat.hpp"
#include "2d/narrowphase/time_of_impact.hpp"
#include "2d/query/search.hpp"

namespace hitmask {
namespace {

/// One traversal, which advances b past each pair of pieces that overlap at the distance reached so far. Visiting pairs
/// roughly in order of time of impact clears most chains of overlaps in a single pass.
class LinearDepenetrationSearch final : public Search {
 public:
  LinearDepenetrationSearch(Vec frameOrigin, LinearDepenetration& moving, double most)
      : Search(frameOrigin), push(moving), limit(most) {
    cutoff = push.distance;
  }

 private:
  double bound(const ShapePair& pair, const Part& a, const Part& b) override {
    const Interval times = pair.sweptSat(a, b, push.direction);
    return times.isEmpty() || times.max < push.distance ? infinity : times.min;
  }

  void visit(const ShapePair& pair, const Piece& a, const Piece& b) override {
    // Half the tolerance ensures that overlaps() finds no overlap afterwards, whatever its round-off.
    const double tolerance = pair.tolerance / 2, now = push.distance;
    if (a.shape.rounding.isRound() || b.shape.rounding.isRound()) {
      if (separation(a.shape, b.shape, push.direction * now, tolerance).distance >= -tolerance) return;
      const double parted = separationTime(a.shape, b.shape, push.direction, now, tolerance / 2);
      return moveTo(parted, parted);
    }
    const SweptSat times = sweptSat(a.shape, b.shape, push.direction, pair.hasSeams() ? 3 * tolerance : tolerance);
    const Interval blocked = pair.hasSeams() ? times.touching : times.overlapping;
    if (blocked.min <= now && now < blocked.max) moveTo(std::max(blocked.max, times.leave), times.leave);
  }

  void moveTo(double distance, double exactDistance) {
    if (!(distance > push.distance)) return;
    cutoff = push.distance = distance;
    push.exactDistance = std::max(push.exactDistance, exactDistance);
    push.isSeparated = false;
    if (distance > limit) stop();
  }

  LinearDepenetration& push;
  double limit;
};

}  // namespace

void LinearDepenetration::advance(const PlacedShape& a, const PlacedShape& b, double limit) {
  while (!isSeparated && distance <= limit) {
    isSeparated = true;
    LinearDepenetrationSearch(a.placement.anchor, *this, limit).run(a, b);
  }
}

}  // namespace hitmask
