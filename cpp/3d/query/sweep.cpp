#include "3d/query/sweep.hpp"

#include "3d/query/contact.hpp"
#include "3d/query/near_pairs.hpp"
#include "3d/query/nearest.hpp"
#include "3d/query/overlap.hpp"

namespace hitmask::dim3 {
namespace {

/// The limit on steps over all pairs of pieces. Past it, the sweep reports a hit at the time reached.
constexpr int maxTurningSteps = 1 << 17;

PlacedShape placedAt(const PlacedShape& shape, const Travel& travel, double time) {
  const Linear rotation = travel.rotationAt(time);
  const Placement& own = shape.placement;
  return {shape.shape,
          {rotation * own.linear, rotation * own.offset + travel.shift * time, own.anchor, own.determinant}};
}

std::optional<Hit> overlapAt(double time, const PlacedShape& mover, const PlacedShape& target) {
  const std::optional<Contact> found = contact(target, mover);
  return found ? std::optional(Hit{time, found->point, found->normal, partAt(target, found->point)}) : std::nullopt;
}

/// Conservative advancement by the distance between the whole shapes. When they are close, it takes a short time span,
/// and finds the time of impact of each pair of pieces that could meet within it.
std::optional<Hit> rotatingSweep(const PlacedShape& mover, Travel travel, const PlacedShape& target,
                                 Travel targetTravel) {
  const Vec origin = target.placement.anchor;
  const ShapeView a(target, origin), b(mover, origin);
  if (a.isEmpty() || b.isEmpty()) return std::nullopt;
  targetTravel.pivot = Vec(0);
  travel.pivot = mover.placement.anchor - origin;
  const double speed = Travel{travel.shift - targetTravel.shift, travel.turn, travel.pivot}.speedWithin(b.box()) +
                       Travel{Vec(0), targetTravel.turn}.speedWithin(a.box());
  const double size = lesser(largest(a.box().size()), largest(b.box().size()));
  const double shortest = a.isConvex() && b.isConvex() ? 1 : lesser(1, greater(size / 64 / speed, 1.0 / 4096));
  int stepsLeft = maxTurningSteps;
  for (double time = 0; time < 1;) {
    const PlacedShape first = placedAt(target, targetTravel, time), second = placedAt(mover, travel, time);
    const double free = shortest < 1 ? nearest(first, second).value_or(Nearest{infinity}).distance / speed : 0;
    if (free > 2 * shortest) {
      time += free - shortest;
      continue;
    }
    // The pieces are placed at `time`, so their motions and hit times are relative to it.
    const Travel ofA{targetTravel.shift, targetTravel.turn, targetTravel.shift * time},
        ofB{travel.shift, travel.turn, travel.pivot + travel.shift * time};
    std::optional<Hit> earliest;
    double span = lesser(shortest, 1 - time);
    forEachNearPair(
        first, second, origin, speed * span, [&](const ShapePair& pair, const Convex& one, const Convex& other) {
          const bool mayPassUnseen = one.isThin() && other.isThin() && !(pair.a.isSolidMesh() && pair.b.isSolidMesh());
          if (const std::optional<Hit> hit =
                  rotatingTimeOfImpact({one, ofA}, {other, ofB}, {0, span}, pair.tolerance, mayPassUnseen, stepsLeft)) {
            earliest = Hit{time + hit->time, origin + hit->point, hit->normal};
            span = hit->time;
          }
          return span > 0;
        });
    if (earliest) {
      earliest->part = partAt(placedAt(target, targetTravel, earliest->time), earliest->point);
      return earliest;
    }
    // Solid meshes can slip into each other with their faces flush.
    const double next = lesser(1, time + shortest);
    if (const std::optional<Hit> hit =
            shortest < 1 ? overlapAt(time, placedAt(mover, travel, next), placedAt(target, targetTravel, next))
                         : std::nullopt)
      return hit;
    time = next;
  }
  return std::nullopt;
}

}  // namespace

std::optional<Hit> sweep(const PlacedShape& mover, const Travel& travel, const PlacedShape& target,
                         const Travel& targetTravel, int samples) {
  for (int sample = 1; sample <= samples; sample++) {
    const double time = static_cast<double>(sample) / samples;
    const std::optional<Hit> hit = overlapAt(time, placedAt(mover, travel, time), placedAt(target, targetTravel, time));
    if (hit || sample == samples) return hit;
  }
  if (const std::optional<Hit> hit = overlapAt(0, mover, target)) return hit;
  if (travel.isTurning() || targetTravel.isTurning()) return rotatingSweep(mover, travel, target, targetTravel);
  std::optional<Hit> hit = slide(mover, travel.shift - targetTravel.shift, target);
  if (hit && std::min(mover.shape.kind, target.shape.kind) >= Kind::mesh) {
    // Triangles meet edge to edge, where the normal is ambiguous, so take it from the whole shapes a moment later.
    const Vec motion = travel.shift - targetTravel.shift;
    const double size =
        lesser(largest(ShapeView(mover, Vec(0)).box().size()), largest(ShapeView(target, Vec(0)).box().size()));
    const std::optional<Contact> soon =
        contact(target, mover.movedBy(motion * (hit->time + 1e-5 * size / largest(motion))));
    if (soon && dot(soon->normal, motion) < 0 && largest(soon->normal - hit->normal) > 1e-3) hit->normal = soon->normal;
  }
  if (hit) hit->point += targetTravel.shift * hit->time;
  return hit;
}

}  // namespace hitmask::dim3
