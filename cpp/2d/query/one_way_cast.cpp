#include "2d/query/one_way_cast.hpp"

#include "2d/mask/slope.hpp"
#include "2d/narrowphase/separation.hpp"
#include "2d/narrowphase/time_of_impact.hpp"
#include "2d/narrowphase/witness.hpp"
#include "2d/query/bounds.hpp"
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
  LandingSearch(Vec frameOrigin, const PlacedShape& moving, Vec wholeMotion, Vec upward)
      : Search(frameOrigin), mover(moving), motion(wholeMotion), up(upward) {
    cutoff = 1;
  }

  /// A face next to a piece that the mover is already in is inside the target, or is part of the same slope. The mover
  /// then enters that face's piece too.
  [[clang::minsize]] std::optional<Hit> firstLanding() {
    Vector<SortKey> order(landings.size());
    for (int i = 0; i < std::ssize(order); i++) order[i] = {landings[i].hit.time, 0, i};
    sortByKey(order);
    for (std::size_t first = 0; first < order.size();) {
      const std::size_t before = first;
      const double tied = order[first].key + landings[order[first].index].tolerance / largest(motion);
      for (std::size_t i = first; i < order.size() && order[i].key <= tied; i++) {
        const Landing& landing = landings[order[i].index];
        if (!isHidden(landing)) continue;
        if (!landing.piece.isThin()) entered.push_back({landing.piece, landing.hit.time});
        std::swap(order[i], order[first++]);
      }
      if (first > before) continue;
      Hit hit = landings[order[first].index].hit;
      hit.point += origin;
      return hit;
    }
    return std::nullopt;
  }

 private:
  struct Entered {
    Convex shape;
    double time;
  };
  struct Landing {
    Hit hit;
    Convex piece;
    double tolerance;
    bool isOnMask;
    /// About the length of a tread, if the hit is on a slope of pixels. Otherwise 0.
    double tread;
  };

  [[clang::minsize]] bool isHidden(const Landing& landing) const {
    // The steps of a slope do not share the hit's point, and all the pixels of one tread are hit at once.
    const Convex place = landing.isOnMask ? landing.piece : Convex{landing.hit.point};
    const double until = landing.hit.time + (landing.tread > 0 ? 1 : -1) * landing.tolerance / largest(motion);
    return std::any_of(
        std::reverse_iterator(entered.end()), std::reverse_iterator(entered.begin()), [&](const Entered& piece) {
          return piece.time < until && separation(piece.shape, place, Vec(0), landing.tolerance).distance <=
                                           landing.tolerance + landing.tread;
        });
  }

  double bound(const ShapePair& pair, const Part& a, const Part& b) override {
    const Interval times = pair.sweptSat(a, b, motion);
    return times.isEmpty() || times.max < 0 ? infinity : times.min;
  }

  [[clang::minsize]] void visit(const ShapePair& pair, const Piece& a, const Piece& b) override {
    const double tolerance = pair.tolerance;
    // A line can lie on a seam of the mover, where it overlaps no piece, but has one just under it.
    const Vec lift = a.shape.isThin() ? up * (4 * tolerance) : Vec(0);
    if (separation(a.shape, b.shape, lift, tolerance).distance < -tolerance)
      return entered.push_back({a.shape, -infinity});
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
    const Vec surface = mask ? pixelNormal(pair.a, a.shape, {met->time, point, normal}) : normal;
    const auto isAt = [&](Vec corner) { return largest(corner - point) <= 1e3 * tolerance; };
    const bool isOnCorner = isRound && surface == normal && std::ranges::any_of(a.shape.points(), isAt);
    if (glm::dot(surface, up) < (isOnCorner ? leastCornerFlatness : leastFlatness)) {
      if (!a.shape.isThin()) entered.push_back({a.shape, met->time});
    } else if (glm::dot(normal, unit(motion)) < -1e-9) {
      const Hit hit{met->time, point, normal, static_cast<double>(pair.a.placed.part)};
      const double tread = largest(unitSquareExtent(pair.a.linear)) / greater(std::abs(cross(surface, up)), 1 / 16.0);
      landings.push_back({hit, a.shape, 4 * tolerance, mask != nullptr, surface != normal ? tread : 0});
    }
  }

  /// The normal of the slope that a hit cell of a mask is part of, or else the hit's own.
  [[clang::minsize]] Vec pixelNormal(const ShapeView& view, const Convex& cell, const Hit& hit) const {
    const auto normalAt = [&](Vec point, Vec outward) {
      return slopeNormalAt(*view.mask, view.linear, point - view.shift, outward);
    };
    if (const std::optional<Vec> normal = normalAt(hit.point, hit.normal)) return *normal;
    // A slope ends in a riser, which is a little higher where one tile's slope meets the next. It is part of the slope
    // for a foot that is level with it.
    constexpr double highestRiser = 3.001;
    const Interval heights = cell.along(up);
    const double pixel = largest(unitSquareExtent(view.linear));
    const double sole = lowestOf(mover, up) + glm::dot(mover.placement.anchor - origin + motion * hit.time, up);
    if (heights.max - sole > highestRiser * pixel) return hit.normal;
    if (glm::dot(hit.normal, up) >= leastFlatness) return hit.normal;
    const Vec top = hit.point + up * (heights.max - glm::dot(hit.point, up));
    for (const Vec onTread : {top - hit.normal * (pixel / 2), top + hit.normal * (pixel / 2) - up * pixel}) {
      if (const std::optional<Vec> normal = normalAt(onTread, up)) return *normal;
    }
    return hit.normal;
  }

  const PlacedShape& mover;
  Vec motion;
  Vec up;
  Vector<Entered> entered;
  Vector<Landing> landings;
};

}  // namespace

std::optional<Hit> slideToLand(const PlacedShape& target, const PlacedShape& mover, Vec motion, Vec up) {
  LandingSearch search(target.placement.anchor, mover, motion, up);
  search.run(target, mover);
  return search.firstLanding();
}

}  // namespace hitmask
