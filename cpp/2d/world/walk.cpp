#include "2d/world/walk.hpp"

#include "2d/query/bounds.hpp"
#include "2d/query/linear_depenetration.hpp"
#include "2d/query/slide.hpp"
#include "2d/world/caster.hpp"

namespace hitmask {
namespace {

/// Ground is walkable up to 60 degrees, where its normal's y is this.
constexpr double walkableY = -0.5;
constexpr int maxSlides = 64;
constexpr int maxSteps = 1 << 14;

bool areAlike(Vec a, Vec b) {
  return largest(a - b) < 1e-6;
}

class Walker {
 public:
  Walker(WorldQuery& given, const PlacedShape& start, Vec motion, double height)
      : query(given), shape(start), stepHeight(height), intent(motion), negligible(1e-12 * largest(motion)) {}

  Walk run() {
    Vec motion = intent;
    // The hits since it last got anywhere. A hit on a seam's corner is one of them, but its slide leads nowhere.
    Vector<BodyHit> stuckOn;
    for (int slides = 0, steps = 0; slides < maxSlides && stuckOn.size() < 5;) {
      const Vec before = result.moved;
      std::optional<BodyHit> met = advance(result.moved, motion);
      if (largest(result.moved - before) > negligible && !stuckOn.empty()) {
        note(stuckOn.back());
        stuckOn.clear();
      }
      if (!met) break;
      intent *= 1 - met->hit.time;
      const Vec normal = met->hit.normal = faceOf(*met, motion);
      if (stepHeight > 0 && normal.x * intent.x < 0 && steps++ < maxSteps && stepOver(*met)) {
        stuckOn.clear();
        motion = intent;
        continue;
      }
      if (stepHeight > 0 && normal.y < walkableY && intent.y > 0) {
        intent.y = 0;
        note(*met);
      }
      motion = slidAlong(normal);
      // To one that walks, a steep face is a wall, and no ramp.
      if (stepHeight > 0 && normal.y < 0 && normal.y > walkableY && motion.y < lesser(0, intent.y) - negligible) {
        intent.x = 0;
        motion = slidAlong(normal);
      }
      // Met again, the surface has a normal that is a little off, so the slide leans away from it.
      if (!stuckOn.empty() && areAlike(stuckOn.back().hit.normal, normal)) motion += normal * (1e-6 * largest(motion));
      stuckOn.push_back(*met);
      slides++;
      if (largest(motion) <= negligible) break;
    }
    for (const BodyHit& met : stuckOn) note(met);
    return std::move(result);
  }

 private:
  Vec slidAlong(Vec normal) const { return intent - normal * lesser(0, glm::dot(intent, normal)); }

  /// Corner to corner, a hit's normal is straight back along the motion. From just beside, a face is hit, and this
  /// takes the one that lets it slide farther.
  Vec faceOf(const BodyHit& met, Vec motion) const {
    Vec best = met.hit.normal;
    if (best.x == 0 || best.y == 0 || !areAlike(best, -safeUnit(motion))) return best;
    for (const double aside : {-1e-5, 1e-5}) {
      const PlacedShape beside = placedAt(result.moved).movedBy(perpendicular(motion) * aside - motion * 1e-3);
      const Vec face = slideToOverlap(query.bodies.placed(met.body), beside, motion).value_or(met.hit).normal;
      if (largest(face - met.hit.normal) > 1e-2 && glm::length(slidAlong(face)) > glm::length(slidAlong(best)))
        best = face;
    }
    return best;
  }

  PlacedShape placedAt(Vec moved) const {
    PlacedShape there = shape;
    there.placement.anchor += moved;
    return there;
  }

  /// Adds as much of the motion as is free.
  [[gnu::noinline]] std::optional<BodyHit> advance(Vec& moved, Vec motion) {
    const std::optional<BodyHit> met = Caster(query, placedAt(moved)).cast(motion);
    moved += met ? motion * met->hit.time : motion;
    return met;
  }

  [[gnu::noinline]] void note(const BodyHit& met) {
    const auto isSame = [&](const BodyHit& known) {
      return known.body == met.body && areAlike(known.hit.normal, met.hit.normal);
    };
    if (std::ranges::none_of(result.hits, isSame)) result.hits.push_back(met);
  }

  /// Returns whether it got anywhere.
  bool stepOver(const BodyHit& met) {
    if (stepOver(met.hit, stepHeight)) return true;
    // A full step may strike the lintel of a low opening.
    LinearDepenetration rise{.direction = {0, -1}};
    rise.advance(query.bodies.placed(met.body), placedAt(result.moved + Vec(1e-3 * intent.x, 0)), stepHeight);
    return rise.isOut && rise.distance < stepHeight && std::abs(met.hit.normal.y) < 1e-6 &&
           stepOver(met.hit, rise.distance);
  }

  /// Up, across and down again.
  bool stepOver(const Hit& obstacle, double height) {
    Vec moved = result.moved;
    advance(moved, {0, -height});
    const double risen = result.moved.y - moved.y;
    const std::optional<BodyHit> ahead = advance(moved, {intent.x, 0});
    const double across = moved.x - result.moved.x;
    if (!(std::abs(across) > 1e3 * negligible)) return false;
    const std::optional<BodyHit> ground = advance(moved, {0, risen});
    if (ground) {
      // A round foot could ride up a ledge that is too high, and any foot could creep up a steep face.
      const double sole = tightBounds(placedAt(result.moved)).max.y;
      const bool isTooHigh = sole - ground->hit.point.y > stepHeight * (1 + 1e-9) && ground->hit.normal.y > -1 + 1e-9;
      const bool isSameFace = areAlike(ground->hit.normal, obstacle.normal);
      const bool isOnTiptoe = sole + (moved.y - result.moved.y) - ground->hit.point.y < 1e-6 * stepHeight;
      if (isSameFace || isOnTiptoe ? ground->hit.normal.y > walkableY : isTooHigh) return false;
      note(*ground);
      intent.y = lesser(intent.y, 0);
    }
    intent.x = ahead ? intent.x - across : 0;
    result.moved = moved;
    return true;
  }

  WorldQuery& query;
  const PlacedShape& shape;
  double stepHeight;
  /// What is left of the motion that was asked for.
  Vec intent;
  double negligible;
  Walk result;
};

}  // namespace

Walk walk(WorldQuery& query, const PlacedShape& shape, Vec motion, double stepHeight) {
  return Walker(query, shape, motion, stepHeight).run();
}

}  // namespace hitmask
