#include "2d/query/linear_cast.hpp"

#include "2d/narrowphase/rounded_cast.hpp"
#include "2d/narrowphase/separation.hpp"
#include "2d/narrowphase/swept_sat.hpp"
#include "2d/narrowphase/time_of_impact.hpp"
#include "2d/narrowphase/witness.hpp"
#include "2d/query/nearest.hpp"
#include "2d/query/overlap.hpp"
#include "2d/query/seams.hpp"
#include "math/tolerance.hpp"

namespace hitmask {
namespace {

class SlideSearch final : public Search {
 public:
  SlideSearch(const PlacedShape& fixed, const PlacedShape& moving, Vec wholeMotion, double lastTime, bool touchHits)
      : Search(fixed.placement.anchor),
        target(fixed),
        mover(moving),
        motion(wholeMotion),
        limit(lastTime),
        isTouchEnough(touchHits) {
    cutoff = limit;
  }

  std::optional<Hit> find(CornerNormal atCorners) {
    const ShapeView a(target, origin), b(mover, origin);
    // For two convex shapes, the closed form costs less than setting up a search.
    const bool areConvex = a.family == ShapeView::Family::convex && b.family == ShapeView::Family::convex;
    if (!areConvex || !castIfRounded(a.whole, b.whole, touchTolerance(a, b), target.part)) run(a, b);
    const double beforeSeams = best.hit.time;
    findHitOnSeam();
    if (best.hit.time == infinity) return std::nullopt;
    if (best.isAtCorner) refineNormal(atCorners == CornerNormal::ofFace && best.hit.time == beforeSeams);
    best.hit.point += origin;
    return best.hit;
  }

 private:
  struct Candidate {
    Hit hit;
    bool isAtCorner = false;
    double tolerance = 0;
  };

  double bound(const ShapePair& pair, const Part& a, const Part& b) override {
    const Interval times = pair.sweptSat(a, b, motion);
    return times.isEmpty() || times.max < 0 ? infinity : times.min;
  }

  void visit(const ShapePair& pair, const Piece& a, const Piece& b) override {
    const double tolerance = pair.tolerance;
    if (castIfRounded(a.shape, b.shape, tolerance, pair.a.placed.part)) return;
    if (a.shape.rounding.isRound() || b.shape.rounding.isRound()) {
      const std::optional<Impact> met = timeOfImpact(a.shape, b.shape, motion, {0, cutoff}, tolerance);
      if (met && (isTouchEnough || penetratesDuring(a.shape, b.shape, motion, {met->time, limit}, tolerance))) {
        offer(candidate(pair, a, b, *met, false));
      }
      return;
    }
    const SweptSat times = sweptSat(a.shape, b.shape, motion, tolerance);
    const Interval touching{greater(0, times.touching.min), lesser(limit, times.touching.max)};
    if (touching.isEmpty() || touching.min > cutoff) return;
    const Vec normal =
        isTouchEnough && times.enter < 0 ? separation(a.shape, b.shape, Vec(0), tolerance).normal : times.normal;
    const Impact met{std::clamp(times.enter, 0.0, limit), normal};
    const Interval penetrating{greater(0, times.overlapping.min), lesser(limit, times.overlapping.max)};
    if (!isTouchEnough && a.shape.isThin() && b.shape.isThin() && arrivesAtLine(pair, a, b, times)) {
      const double early = sideMargin * tolerance / std::abs(glm::dot(motion, times.normal));
      offer(candidate(pair, a, b, {std::max(0.0, met.time - early), met.normal}, times.isAtCorner));
    } else if (isTouchEnough || penetrating.min < penetrating.max) {
      offer(candidate(pair, a, b, met, times.isAtCorner));
    } else if (pair.hasSeams()) {
      const int index = static_cast<int>(grazes.size());
      grazes.push_back(candidate(pair, a, b, met, true));
      events.push_back({met.time, 0, index});
      events.push_back({std::clamp(times.leave, met.time, limit), 0, -1});
    }
  }

  /// Returns false if the closed form does not apply.
  [[gnu::noinline]] bool castIfRounded(const Convex& a, const Convex& b, double tolerance, int part) {
    if (isTouchEnough || !suitsRoundedCast(a, b, tolerance)) return false;
    if (const std::optional<Impact> met = roundedCast(a, b, motion, tolerance); met && met->time < best.hit.time) {
      const Vec point = facingPoint(a, b, motion * met->time, met->normal, tolerance);
      offer({{met->time, point, met->normal, static_cast<double>(part)}, false, tolerance});
    }
    return true;
  }

  /// Whether a thin mover reaches a line that it would cross. It can get from one side to the other without overlapping
  /// the line at any moment, so reaching the line counts as a hit.
  bool arrivesAtLine(const ShapePair& pair, const Piece& a, const Piece& b, const SweptSat& times) const {
    const double gap = times.enter * std::abs(glm::dot(motion, times.normal));
    const double least = sideMargin * pair.tolerance / 4;
    if (!times.overlapping.isEmpty() || gap <= least) return false;
    if (times.sideGap < -least) return true;
    if (a.shape.count > 1 && b.shape.count > 1) return false;
    const bool movesPoint = b.shape.count == 1;
    const Vec start = (movesPoint ? b : a).shape.corners[0];
    const Vec way = movesPoint ? motion : -motion;
    const Convex track{start - way, start + way * 2.0};
    return crossAtJoint(pair.a, movesPoint ? a : Piece{track}, pair.b, movesPoint ? Piece{track} : b, pair.tolerance);
  }

  Candidate candidate(const ShapePair& pair, const Piece& a, const Piece& b, const Impact& met, bool isAtCorner) const {
    const Vec point = facingPoint(a.shape, b.shape, motion * met.time, met.normal, pair.tolerance);
    return {{met.time, point, met.normal, static_cast<double>(pair.a.placed.part)}, isAtCorner, pair.tolerance};
  }

  void offer(const Candidate& found) {
    if (!(found.hit.time < best.hit.time)) return;
    best = found;
    cutoff = found.hit.time;
  }

  /// Finds where a thin shape enters the other along a seam, which no single pair of pieces shows. Between consecutive
  /// events the same pieces touch, so one overlap test decides the whole interval.
  void findHitOnSeam() {
    if (events.empty()) return;
    sortByKey(events);
    int entered = -1;
    for (std::size_t i = 0; i + 1 < events.size() && events[i].key < cutoff; i++) {
      if (events[i].index >= 0) entered = events[i].index;
      const double from = events[i].key, to = std::min(events[i + 1].key, cutoff);
      if (entered < 0 || from == to || !overlaps(target, mover.movedBy(motion * ((from + to) / 2)))) continue;
      Candidate found = grazes[entered];
      found.hit.time = from;
      return offer(found);
    }
  }

  /// A piece's corner may lie on a flat side of the whole shape, where the piece's normal would be wrong. So this takes
  /// the normal from the closest points just before the impact.
  void refineNormal(bool keepsFace) {
    const double earlier = best.hit.time - 1e4 * best.tolerance / glm::length(motion);
    const std::optional<Nearest> before = nearest(target, mover.movedBy(motion * earlier), origin);
    if (!before || before->distance == 0) return;
    const double facing = glm::dot(before->normal, unit(motion));
    if (facing < -1e-6 && !(keepsFace && facing < -1 + 1e-6)) best.hit.normal = before->normal;
  }

  const PlacedShape& target;
  const PlacedShape& mover;
  Vec motion;
  double limit;
  bool isTouchEnough;
  Candidate best;
  /// The hits of piece pairs that touch without penetrating.
  Vector<Candidate> grazes;
  /// The times at which those touches begin (with an index into `grazes`) and end (with index -1).
  Vector<SortKey> events;
};

}  // namespace

std::optional<Hit> slideToTouch(const PlacedShape& target, const PlacedShape& mover, Vec motion, double limit) {
  return SlideSearch(target, mover, motion, limit, true).find(CornerNormal::againstMotion);
}

std::optional<Hit> slideToOverlap(const PlacedShape& target, const PlacedShape& mover, Vec motion,
                                  CornerNormal atCorners) {
  return SlideSearch(target, mover, motion, 1, false).find(atCorners);
}

}  // namespace hitmask
