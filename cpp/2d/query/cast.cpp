#include "2d/query/cast.hpp"

#include <numbers>

#include "2d/narrowphase/conservative_advancement.hpp"
#include "2d/narrowphase/separation.hpp"
#include "2d/narrowphase/witness.hpp"
#include "2d/query/contact.hpp"
#include "2d/query/linear_cast.hpp"
#include "2d/query/nearest.hpp"
#include "2d/query/overlap.hpp"
#include "2d/query/radial_cull.hpp"
#include "2d/query/search.hpp"

namespace hitmask {
namespace {

PlacedShape placedAtTime(const PlacedShape& start, const Travel& travel, double time) {
  const Linear rotation = rotationBy(travel.turn * time);
  const auto& [linear, offset, anchor, determinant] = start.placement;
  return {start.shape, {rotation * linear, rotation * offset, anchor + travel.shift * time, determinant}};
}

std::optional<Hit> hitIfOverlapping(const PlacedShape& target, const PlacedShape& mover, double time) {
  const std::optional<Contact> found = contact(target, mover);
  if (!found) return std::nullopt;
  const std::optional<Nearest> there = target.shape.kind > Kind::mask
                                           ? nearest(target, {Shape(), Placement::shift(found->point)}, found->point)
                                           : std::nullopt;
  return Hit{time, found->point, found->normal, there ? there->leafA.part : -1.0};
}

/// Whether the rotation affects the sweep. It does not for a point or circle centred on its anchor.
bool rotationMatters(const PlacedShape& placed, const Travel& travel) {
  if (travel.turn == 0) return false;
  const ShapeView view(placed, placed.placement.anchor);
  return view.whole.count != 1 || view.whole.corners[0] != Vec(0) || view.whole.rounding.isEllipse;
}

/// Samples hitAt() in 256 steps from time 0 to `end`, and bisects the first step that ends in an overlap. The hit gets
/// the last time that was found clear.
template <class HitAt>
std::optional<Hit> lastClearSample(const HitAt& hitAt, double end) {
  std::optional<Hit> hit;
  double clear = 0;
  for (double step = end / 256; step > end * 1e-9 && clear < end;) {
    const std::optional<Hit> next = hitAt(clear + step);
    if (next) hit = next;
    if (!next) clear += step;
    if (hit) step /= 2;
  }
  if (hit) hit->time = clear;
  return hit;
}

/// Finds the time of impact of rotating shapes, by conservative advancement on pairs of pieces.
class TurningSearch final : public Search {
 public:
  TurningSearch(Vec frameOrigin, const Motion& ofA, const Motion& ofB)
      : Search(frameOrigin), motionA(ofA), motionB(ofB) {
    cutoff = 1;
    // With no relative translation and only one shape rotating, the motion repeats after one revolution.
    if (motionA.shift == motionB.shift && (motionA.turn == 0 || motionB.turn == 0)) {
      cutoff = std::min(1.0, 2 * std::numbers::pi / std::abs(motionA.turn + motionB.turn));
    }
  }

  std::optional<Hit> found;
  /// Whether two shapes of no width start out touching. Rotating about that point, they can cross at a polyline's joint
  /// without any two pieces penetrating, which this search would miss.
  bool mayCrossAtJoint = false;

  double lastTime() const { return cutoff; }

 private:
  /// The pair's tolerance, but at least the round-off error. Steps smaller than that would make no progress.
  static double toleranceOf(const ShapePair& pair) {
    return std::max(pair.tolerance, coordinateTolerance * std::max(pair.a.reach, pair.b.reach));
  }

  void searchLeaves(const ShapePair& pair) override {
    boundCount = 0;
    descend(pair);
    radialCull.reset();
  }

  double bound(const ShapePair& pair, const Part& a, const Part& b) override {
    // Setting up the cull walks the rim of a shape, which only a long search repays.
    const bool neitherIsCompound = !pair.a.isCompound() && !pair.b.isCompound();
    if (neitherIsCompound && ++boundCount == 256) radialCull.emplace(pair, motionA, motionB);
    if (radialCull && radialCull->staysApart(a.node, b.node, cutoff, 4 * toleranceOf(pair))) return infinity;
    const Convex coverA = pair.a.cover(a.node), coverB = pair.b.cover(b.node);
    return MovingPair{coverA, motionA, coverB, motionB, toleranceOf(pair)}.clearUntil(cutoff);
  }

  void visit(const ShapePair& pair, const Piece& a, const Piece& b) override {
    const double tolerance = toleranceOf(pair);
    if (pair.hasSeams() && pair.a.isThin() && pair.b.isThin()) {
      mayCrossAtJoint = mayCrossAtJoint || separation(a.shape, b.shape, Vec(0), tolerance).distance <= tolerance;
    }
    const double time = MovingPair{a.shape, motionA, b.shape, motionB, tolerance}.lastClearMoment(cutoff, budget);
    if (!(time <= cutoff)) return;
    cutoff = time;
    const Convex movedA = motionA.apply(a.shape, time), movedB = motionB.apply(b.shape, time);
    const Vec normal = separation(movedA, movedB, Vec(0), tolerance).normal;
    found = {time, origin + facingPoint(movedA, movedB, Vec(0), normal, tolerance), normal,
             static_cast<double>(pair.a.placed.part)};
    if (time == 0) stop();
  }

  Motion motionA;
  Motion motionB;
  /// The advancement steps left: about a second of work. Only thousands of revolutions use them up.
  int budget = 1 << 20;
  /// These two are for the pair of non-compound shapes that is being searched.
  std::int64_t boundCount = 0;
  std::optional<RadialCull> radialCull;
};

}  // namespace

std::optional<Hit> raycast(const PlacedShape& target, Vec start, Vec direction, double maxDistance) {
  const Hit hit = RayTarget(target).cast(start, safeUnit(direction), maxDistance);
  return hit.time < infinity ? std::optional(hit) : std::nullopt;
}

RayTarget::RayTarget(const PlacedShape& target) : placed(target) {
  if (target.shape.kind != Kind::tilemap) return;
  map = &store::tilemapOf(target.shape.handle);
  frame = map->rayFrameOf(target.placement, raycast);
}

Hit RayTarget::slidePoint(Vec start, Vec ahead, double maxDistance) const {
  const PlacedShape startPoint{Shape(), Placement::shift(start)};
  std::optional<Hit> hit = slideToTouch(placed, startPoint, ahead, maxDistance);
  if (!hit) return {};
  hit->point = start + ahead * hit->time;
  if (hit->time == 0 && overlaps(placed, startPoint)) hit->normal = -ahead;
  return *hit;
}

std::optional<Hit> sweep(const PlacedShape& mover, const Travel& travel, const PlacedShape& target,
                         const Travel& targetTravel) {
  if (const std::optional<Hit> already = hitIfOverlapping(target, mover, 0)) return already;
  return sweepFromApart(mover, travel, target, targetTravel);
}

std::optional<Hit> sweepFromApart(const PlacedShape& mover, const Travel& travel, const PlacedShape& target,
                                  const Travel& targetTravel) {
  if (rotationMatters(mover, travel) || rotationMatters(target, targetTravel)) {
    const Vec origin = target.placement.anchor;
    TurningSearch search(origin, {targetTravel.shift, targetTravel.turn, Vec(0)},
                         {travel.shift, travel.turn, mover.placement.anchor - origin});
    search.run(target, mover);
    if (!search.mayCrossAtJoint) return search.found;
    const auto hitAt = [&](double time) {
      return hitIfOverlapping(placedAtTime(target, targetTravel, time), placedAtTime(mover, travel, time), time);
    };
    const std::optional<Hit> crossed = lastClearSample(hitAt, search.lastTime());
    return crossed ? crossed : search.found;
  }
  const Vec motion = travel.shift - targetTravel.shift;
  if (!(glm::length(motion) > 0)) return std::nullopt;
  std::optional<Hit> hit = slideToOverlap(target, mover, motion);
  if (hit) hit->point += targetTravel.shift * hit->time;
  return hit;
}

std::optional<Hit> sampleSweep(const PlacedShape& mover, const Travel& travel, const PlacedShape& target,
                               const Travel& targetTravel, int samples) {
  for (int sample = 1; sample <= samples; sample++) {
    const double time = static_cast<double>(sample) / samples;
    const std::optional<Hit> hit =
        hitIfOverlapping(placedAtTime(target, targetTravel, time), placedAtTime(mover, travel, time), time);
    if (hit) return hit;
  }
  return std::nullopt;
}

}  // namespace hitmask
