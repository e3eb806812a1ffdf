#include "world/walk.hpp"

#include "query/bounds.hpp"
#include "query/contact.hpp"
#include "query/overlap.hpp"
#include "query/slide.hpp"
#include "world/shaping.hpp"

namespace hitmask {
namespace {

/// Ground is walkable up to 60 degrees, where its normal's y is this.
constexpr double walkableY = -0.5;
constexpr int maxSlides = 64;
constexpr int maxSteps = 1 << 14;

bool areAlike(Vec a, Vec b) {
  return largest(a - b) < 1e-6;
}

/// Casts a shape that may already overlap some bodies. Against each of those it is cast from where it would be once
/// pushed out, so that the body blocks only what deepens the overlap, and its other parts still block.
class Caster {
 public:
  Caster(Finder& given, const PlacedShape& start) : finder(given), shape(start), sunkIn(finder.overlapping(shape)) {
    for (const int index : sunkIn) {
      const Contact found = contact(finder.bodies.placed(index), shape).value_or(Contact{});
      const Vec push = found.normal * found.depth;
      pushes.push_back(push);
      depth = greater(depth, found.depth);
      const auto stillHolds = [&](int other) { return overlaps(finder.bodies.placed(other), shape.movedBy(push)); };
      const bool isShortest = !sharedPush || found.depth < glm::length(*sharedPush);
      if (isShortest && std::ranges::none_of(sunkIn, stillHolds)) sharedPush = push;
    }
  }

  std::optional<BodyHit> cast(Vec motion) {
    if (motion == Vec(0)) return std::nullopt;
    const Box box = safeBoxOf(shape);
    return finder.first(box.grown(Vec(depth)), motion, 1, [&](int index, const PlacedShape& body) {
      const auto from = [&](Vec push, Vec way) { return slideToOverlap(body, shape.movedBy(push), way); };
      const int* sunk = std::ranges::find(sunkIn, index);
      if (sunk != sunkIn.end()) return from(sharedPush.value_or(pushes[sunk - sunkIn.begin()]), motion);
      const std::optional<Hit> hit = from(Vec(0), motion);
      // The next tile of a floor that it is sunk in makes the overlap no deeper. A round foot must go on a way to tell.
      const Vec onward = motion + motion * (largest(box.size()) / largest(motion));
      const bool isFlush = hit && sharedPush && !from(*sharedPush, onward) && from(*sharedPush * 0.999, onward);
      return isFlush ? std::nullopt : hit;
    });
  }

 private:
  Finder& finder;
  PlacedShape shape;
  Vector<int> sunkIn;
  Vector<Vec> pushes;
  /// The push from one of them that frees it of all, as on a floor of tiles.
  std::optional<Vec> sharedPush;
  double depth = 0;
};

class Walker {
 public:
  Walker(Finder& given, const PlacedShape& start, Vec motion, double height)
      : finder(given), shape(start), stepHeight(height), intent(motion), negligible(1e-12 * largest(motion)) {}

  Walk run() {
    Vec motion = intent;
    // The hits since it last got anywhere. A hit on a seam's corner is one of them, but its slide leads nowhere.
    Vector<BodyHit> stuckOn;
    for (int slides = 0, steps = 0; slides < maxSlides && stuckOn.size() < 5;) {
      const Vec before = result.moved;
      const std::optional<BodyHit> met = advance(result.moved, motion);
      if (largest(result.moved - before) > negligible && !stuckOn.empty()) {
        note(stuckOn.back());
        stuckOn.clear();
      }
      if (!met) break;
      intent *= 1 - met->hit.time;
      const Vec normal = met->hit.normal;
      if (stepHeight > 0 && normal.x * intent.x < 0 && steps++ < maxSteps && stepOver(met->hit)) {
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

  PlacedShape placedAt(Vec moved) const {
    PlacedShape there = shape;
    there.placement.anchor += moved;
    return there;
  }

  /// Adds as much of the motion as is free.
  [[gnu::noinline]] std::optional<BodyHit> advance(Vec& moved, Vec motion) {
    const std::optional<BodyHit> met = Caster(finder, placedAt(moved)).cast(motion);
    moved += met ? motion * met->hit.time : motion;
    return met;
  }

  [[gnu::noinline]] void note(const BodyHit& met) {
    const auto isSame = [&](const BodyHit& known) {
      return known.body == met.body && areAlike(known.hit.normal, met.hit.normal);
    };
    if (std::ranges::none_of(result.hits, isSame)) result.hits.push_back(met);
  }

  /// Up, across and down again. Returns whether that got it anywhere.
  bool stepOver(const Hit& obstacle) {
    Vec moved = result.moved;
    advance(moved, {0, -stepHeight});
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
      if (isSameFace ? obstacle.normal.y > walkableY : isTooHigh) return false;
      note(*ground);
      intent.y = lesser(intent.y, 0);
    }
    intent.x = ahead ? intent.x - across : 0;
    result.moved = moved;
    return true;
  }

  Finder& finder;
  const PlacedShape& shape;
  double stepHeight;
  /// What is left of the motion that was asked for.
  Vec intent;
  double negligible;
  Walk result;
};

}  // namespace

Walk walk(Finder& finder, const PlacedShape& shape, Vec motion, double stepHeight) {
  return Walker(finder, shape, motion, stepHeight).run();
}

}  // namespace hitmask
