#include "2d/query/one_way_cast.hpp"

#include "2d/mask/slope.hpp"
#include "2d/narrowphase/separation.hpp"
#include "2d/narrowphase/time_of_impact.hpp"
#include "2d/narrowphase/witness.hpp"
#include "2d/query/search.hpp"

namespace hitmask {
namespace {

/// The upward part of the normal of the steepest face that blocks, at about 85 degrees.
constexpr double leastFlatness = 0.09;
/// The same for a round mover on a corner, at 60 degrees. Lower down, it is beside the surface and not above it.
constexpr double leastCornerFlatness = 0.5;

/// Works piece by piece, so that a mover with its head in one shelf of a target can stand on another.
class LandingSearch final : public Search {
 public:
  LandingSearch(Vec frameOrigin, Vec wholeMotion, Vec upward) : Search(frameOrigin), motion(wholeMotion), up(upward) {
    cutoff = 1;
  }

  [[clang::minsize]] std::optional<Hit> firstLanding() const {
    std::optional<Hit> first;
    for (const Landing& landing : landings) {
      // A face next to a piece that the mover is already in is inside the target, or is part of the same slope.
      const auto hides = [&](const Entered& piece) {
        return piece.time < landing.hit.time - landing.tolerance / largest(motion) &&
               separation(piece.shape, landing.place, Vec(0), landing.tolerance).distance <= landing.tolerance;
      };
      if ((!first || landing.hit.time < first->time) && std::ranges::none_of(entered, hides)) first = landing.hit;
    }
    if (first) first->point += origin;
    return first;
  }

 private:
  struct Entered {
    Convex shape;
    double time;
  };
  struct Landing {
    Hit hit;
    /// The hit's point. On a mask it is the whole cell, since the steps of a slope do not share that point.
    Convex place;
    double tolerance;
  };

  double bound(const ShapePair& pair, const Part& a, const Part& b) override {
    const Interval times = pair.sweptSat(a, b, motion);
    return times.isEmpty() || times.max < 0 ? infinity : times.min;
  }

  [[clang::minsize]] void visit(const ShapePair& pair, const Piece& a, const Piece& b) override {
    const double tolerance = pair.tolerance;
    if (overlaps(a.shape, b.shape, tolerance)) return entered.push_back({a.shape, -infinity});
    const std::optional<Impact> met = timeOfImpact(a.shape, b.shape, motion, {0, 1}, tolerance);
    // A point or a line can pass a piece by a seam, so for those a touch is enough.
    if (!met || !(b.shape.isThin() || penetratesDuring(a.shape, b.shape, motion, {met->time, 1}, tolerance))) return;

    const Vec at = motion * met->time;
    const bool isRound = a.shape.rounding.isRound() || b.shape.rounding.isRound();
    Vec normal = met->normal;
    if (!isRound) {
      // Where two corners meet, the normal could be either face's. From a little further on and higher up it is plain.
      const double onward = 1e3 * tolerance;
      const Separation above =
          separation(a.shape, b.shape, at + unit(motion) * onward + up * (onward / leastFlatness), tolerance);
      if (above.distance > 0) normal = above.normal;
    }
    const Vec point = facingPoint(a.shape, b.shape, at, normal, tolerance);
    const Mask* mask = pair.a.mask;
    const Vec surface =
        mask ? slopeNormalAt(*mask, pair.a.linear, point - pair.a.shift, normal).value_or(normal) : normal;
    const auto isAt = [&](Vec corner) { return largest(corner - point) <= 1e3 * tolerance; };
    const bool isOnCorner = isRound && surface == normal && std::ranges::any_of(a.shape.points(), isAt);
    if (glm::dot(surface, up) < (isOnCorner ? leastCornerFlatness : leastFlatness)) {
      if (!a.shape.isThin()) entered.push_back({a.shape, met->time});
    } else if (glm::dot(normal, unit(motion)) < -1e-9) {
      const Hit hit{met->time, point, normal, static_cast<double>(pair.a.placed.part)};
      landings.push_back({hit, mask ? a.shape : Convex{point}, 4 * tolerance});
    }
  }

  Vec motion;
  Vec up;
  Vector<Entered> entered;
  Vector<Landing> landings;
};

}  // namespace

std::optional<Hit> slideToLand(const PlacedShape& target, const PlacedShape& mover, Vec motion, Vec up) {
  LandingSearch search(target.placement.anchor, motion, up);
  search.run(target, mover);
  return search.firstLanding();
}

}  // namespace hitmask
