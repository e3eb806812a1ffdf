#include "2d/world/walk.hpp"

#include "2d/query/bounds.hpp"
#include "2d/query/linear_cast.hpp"
#include "2d/query/linear_depenetration.hpp"
#include "2d/world/shape_caster.hpp"

namespace hitmask {
namespace {

/// Slopes of up to 60 degrees are walkable. This is the y of the ground's normal at that limit, with y pointing down.
constexpr double walkableY = -0.5;
constexpr int maxSlides = 64;
constexpr int maxSteps = 1 << 14;

bool areAlike(Vec a, Vec b) {
  return largest(a - b) < 1e-6;
}

class Walker {
 public:
  Walker(WorldQuery& given, const PlacedShape& start, Vec motion, double height)
      : query(given), shape(start), stepHeight(height), remaining(motion), negligible(1e-12 * largest(motion)) {}

  Walk run() {
    Vec motion = remaining;
    // The hits since the shape last made progress. They may include a hit on an internal corner between tiles, whose
    // slide leads nowhere, so only the last is recorded once the shape moves again.
    Vector<BodyHit> stuckOn;
    for (int slides = 0, steps = 0; slides < maxSlides && stuckOn.size() < 5;) {
      const Vec before = result.moved;
      std::optional<BodyHit> met = advance(result.moved, motion);
      if (largest(result.moved - before) > negligible && !stuckOn.empty()) {
        recordHit(stuckOn.back());
        stuckOn.clear();
      }
      if (!met) break;
      remaining *= 1 - met->hit.time;
      const Vec normal = met->hit.normal = faceOf(*met, motion);
      if (stepHeight > 0 && normal.x * remaining.x < 0 && steps++ < maxSteps && stepOver(*met)) {
        stuckOn.clear();
        motion = remaining;
        continue;
      }
      if (stepHeight > 0 && normal.y < walkableY && remaining.y > 0) {
        remaining.y = 0;
        recordHit(*met);
      }
      motion = slidAlong(normal);
      // When walking, a slope that is too steep acts as a wall: sliding along it must not lift the shape.
      if (stepHeight > 0 && normal.y < 0 && normal.y > walkableY && motion.y < lesser(0, remaining.y) - negligible) {
        remaining.x = 0;
        motion = slidAlong(normal);
      }
      // Hitting the same surface twice means that its normal is slightly off, so tilt the slide away from it.
      if (!stuckOn.empty() && areAlike(stuckOn.back().hit.normal, normal)) motion += normal * (1e-6 * largest(motion));
      stuckOn.push_back(*met);
      slides++;
      if (largest(motion) <= negligible) break;
    }
    for (const BodyHit& met : stuckOn) recordHit(met);
    return std::move(result);
  }

 private:
  Vec slidAlong(Vec normal) const { return remaining - normal * lesser(0, glm::dot(remaining, normal)); }

  /// The normal to slide along. In a corner-to-corner hit the normal just opposes the motion. This then casts from
  /// slightly to each side to hit a face, and picks the face that allows the longer slide.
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

  /// Casts the shape from `moved`, and adds the unobstructed part of the motion to `moved`.
  [[gnu::noinline]] std::optional<BodyHit> advance(Vec& moved, Vec motion) {
    const std::optional<BodyHit> met = ShapeCaster(query, placedAt(moved)).cast(motion);
    moved += met ? motion * met->hit.time : motion;
    return met;
  }

  [[gnu::noinline]] void recordHit(const BodyHit& met) {
    const auto isSame = [&](const BodyHit& known) {
      return known.body == met.body && areAlike(known.hit.normal, met.hit.normal);
    };
    if (std::ranges::none_of(result.hits, isSame)) result.hits.push_back(met);
  }

  /// Tries to step over an obstacle, and returns whether the shape made progress.
  bool stepOver(const BodyHit& met) {
    if (stepOver(met.hit, stepHeight)) return true;
    // Rising by the full step height may hit the top of a low opening, so retry with the least rise that clears the
    // body.
    LinearDepenetration rise{.direction = {0, -1}};
    rise.advance(query.bodies.placed(met.body), placedAt(result.moved + Vec(1e-3 * remaining.x, 0)), stepHeight);
    return rise.isSeparated && rise.distance < stepHeight && std::abs(met.hit.normal.y) < 1e-6 &&
           stepOver(met.hit, rise.distance);
  }

  /// Casts up by `height`, across, and down again. Keeps the move only if the landing is acceptable.
  bool stepOver(const Hit& obstacle, double height) {
    Vec moved = result.moved;
    advance(moved, {0, -height});
    const double risen = result.moved.y - moved.y;
    const std::optional<BodyHit> ahead = advance(moved, {remaining.x, 0});
    const double across = moved.x - result.moved.x;
    if (!(std::abs(across) > 1e3 * negligible)) return false;
    const std::optional<BodyHit> ground = advance(moved, {0, risen});
    if (ground) {
      // A round shape could ride up a ledge that is too high, and any shape could creep up a steep slope.
      const double bottomY = tightBounds(placedAt(result.moved)).max.y;
      const bool isTooHigh =
          bottomY - ground->hit.point.y > stepHeight * (1 + 1e-9) && ground->hit.normal.y > -1 + 1e-9;
      const bool isSameFace = areAlike(ground->hit.normal, obstacle.normal);
      const bool landsOnBottom = bottomY + (moved.y - result.moved.y) - ground->hit.point.y < 1e-6 * stepHeight;
      if (isSameFace || landsOnBottom ? ground->hit.normal.y > walkableY : isTooHigh) return false;
      recordHit(*ground);
      remaining.y = lesser(remaining.y, 0);
    }
    remaining.x = ahead ? remaining.x - across : 0;
    result.moved = moved;
    return true;
  }

  WorldQuery& query;
  const PlacedShape& shape;
  double stepHeight;
  /// What is left of the motion that was asked for.
  Vec remaining;
  double negligible;
  Walk result;
};

}  // namespace

Walk walk(WorldQuery& query, const PlacedShape& shape, Vec motion, double stepHeight) {
  return Walker(query, shape, motion, stepHeight).run();
}

}  // namespace hitmask
