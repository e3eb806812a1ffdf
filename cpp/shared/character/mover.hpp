#pragma once

#include "shared/character/clip_motion.hpp"
#include "shared/character/footing.hpp"

namespace hitmask {

/// A character mover: collide and slide, with exact casts and so with no skin.
///
/// Each round plans a motion from what is left of the wish and the planes that the shape touches, and casts along it. A
/// hit adds a plane, and progress clears them. A walker that meets a step goes up, across and down instead.
template <class Space>
class Mover {
 public:
  using Vec = typename Space::Vec;
  using BodyHit = typename Space::BodyHit;

  Mover(Obstacles<Space>& given, const Gait& chosen)
      : obstacles(given), gait(chosen), footing(given, gait), up(given.up) {}

  /// From the shape's start.
  Vec moved{0};
  /// The surfaces that the shape slid along, was stopped by or stepped onto, earliest first.
  Vector<BodyHit> hits;
  /// The last hit of each kind.
  std::optional<BodyHit> wall;
  std::optional<BodyHit> ceiling;

  [[gnu::noinline]] void slide(Vec wish) {
    constexpr int maxPlanesMet = 64, maxSteps = 1 << 14;
    const double negligible = 1e-12 * largest(wish);
    Vector<Plane> planes;
    for (int met = 0, steps = 0, inPlace = 0; met < maxPlanesMet && inPlace < maxPlanesInPlace;) {
      const Vec motion = plan(wish, planes), before = moved;
      if (largest(motion) <= negligible) break;
      const std::optional<BodyHit> hit = obstacles.advance(moved, motion);
      if (!hit) break;
      if (largest(moved - before) > obstacles.hair) {
        record(planes);
        inPlace = 0;
      }
      const double left = 1 - hit->hit.time;
      wish *= left;
      const Touch<Space> touch = footing.judge(*hit, moved);
      if (touch.isGround) noteGround(touch);
      const Vec stride = footing.levelPartOf(motion) * left;
      const bool stops = gait.walks && !footing.isWalkable(hit->hit.normal) && glm::dot(stride, hit->hit.normal) < 0;
      if (const double share = stops && steps < maxSteps ? step(touch, stride) : 0; share > 0) {
        wish -= footing.levelPartOf(wish) * share;
        record(planes);
        steps++;
        inPlace = 0;
        met = share * largest(stride) > obstacles.size / 1000 ? 0 : met + 1;
      } else {
        add(planes, {touch, motion});
        met++;
        inPlace++;
      }
    }
    record(planes);
  }

  /// Ends a move: returns what the shape stands on. A walker that is not jumping first drops onto ground that is near
  /// enough, since sliding over a crest or down a slope can leave it in the air.
  [[gnu::noinline]] std::optional<BodyHit> settle(Vec wish) {
    if (lastGround && groundOffset == moved) return lastGround;
    if (!gait.walks || footing.heightOf(wish) > 1e-12 * largest(wish)) return groundAt(moved);
    const double fall = -footing.heightOf(wish), climbed = footing.heightOf(moved);
    const bool snaps = gait.snap > fall && (beganOnGround || groundAt(Vec(0)));
    const double reach = greater(climbed + (snaps ? gait.snap : fall), 0);
    Vec below = moved;
    const std::optional<BodyHit> hit = obstacles.advance(below, up * -(reach + obstacles.hair));
    if (!hit) return std::nullopt;
    const bool drops = largest(below - moved) > obstacles.hair;
    const Touch<Space> touch = footing.judge(*hit, below);
    const std::optional<BodyHit> ground = touch.isGround ? reported(touch) : groundAt(drops ? below : moved);
    if (ground && drops) {
      moved = below;
      record(*ground);
    }
    return ground;
  }

 private:
  static constexpr int maxPlanesInPlace = 4 * Vec::length();

  struct Normals {
    std::array<Vec, maxPlanesInPlace> list;
    std::size_t count = 0;

    void add(Vec normal) { list[count++] = normal; }
    Vec clip(Vec motion) const { return count == 0 ? motion : clipMotion<Vec>(motion, {list.data(), count}); }
  };

  struct Plane : Touch<Space> {
    /// The motion that hit it.
    Vec motion;
    /// Set once a slide along it has hit it again, which shows that its normal is slightly off.
    bool isGrazed = false;
  };

  /// The motion to try next.
  [[gnu::noinline]] Vec plan(Vec wish, const Vector<Plane>& planes) const {
    if (planes.empty()) return wish;
    Normals normals, walls, slopes;
    Vec lift(0);
    for (const Plane& plane : planes) {
      const Vec normal = plane.met.hit.normal, face = plane.isCliff ? plane.surface : normal;
      normals.add(normal);
      if (plane.isCliff) slopes.add(face);
      if (!footing.isWalkable(face) && footing.heightOf(face) > -footing.upright)
        walls.add(safeUnit(footing.levelPartOf(face)));
      if (plane.isGrazed) lift += normal;
    }
    if (gait.walks) {
      // A steep slope stops a walker as an upright wall would. The ground decides only how far it rises or falls.
      const Vec level = walls.clip(footing.levelPartOf(wish));
      double rise = footing.heightOf(wish);
      for (const Plane& plane : planes) {
        const Vec normal = plane.met.hit.normal;
        if (plane.isGround) rise = greater(rise, -glm::dot(level, normal) / footing.heightOf(normal));
      }
      wish = slopes.clip(level + up * rise);
    }
    const Vec motion = normals.clip(wish);
    return motion + lift * (1e-6 * largest(motion));
  }

  /// A motion into the seam between two tiles can hit the hidden side of one. So a plane is dropped if the motion that
  /// hit it goes into the new plane too. If it is real, the next slide hits it again.
  [[gnu::noinline]] static void add(Vector<Plane>& planes, Plane added) {
    const Vec normal = added.met.hit.normal;
    std::size_t kept = 0;
    for (const Plane& plane : planes) {
      const bool isSame = areAlike(plane.met.hit.normal, normal);
      added.isGrazed |= isSame;
      if (!isSame && glm::dot(plane.motion, normal) >= -1e-5 * largest(plane.motion)) planes[kept++] = plane;
    }
    planes.resizeUnset(kept);
    planes.push_back(added);
  }

  /// Tries to step onto an obstacle. Returns the share of the stride that was taken, which is 0 if it failed.
  [[gnu::noinline]] double step(const Touch<Space>& obstacle, Vec stride) {
    if (!footing.mayBeStep(obstacle, moved)) return 0;
    const double share = stepBy(obstacle.stepHeight, stride);
    if (share > 0) return share;
    // A full step may be too high for a low opening.
    const double least = footing.riseOnto(obstacle, moved);
    return least > 0 && least < obstacle.stepHeight - obstacles.hair ? stepBy(least, stride) : 0;
  }

  [[gnu::noinline]] double stepBy(double height, Vec stride) {
    Vec raised = moved;
    obstacles.advance(raised, up * height);
    const std::optional<BodyHit> ahead = obstacles.cast(raised, stride);
    // A stride that ends on a steep slope is cut short.
    double share = ahead ? ahead->hit.time : 1;
    for (int tries = 0; tries < 4 && (share == 1 || share * largest(stride) > obstacles.hair); tries++, share /= 2) {
      Vec landed = raised + stride * share;
      if (const std::optional<BodyHit> hit = obstacles.advance(landed, moved - raised)) {
        const Touch<Space> touch = footing.judge(*hit, landed);
        if (!touch.isGround) continue;
        record(reported(touch));
      }
      moved = landed;
      return share;
    }
    return 0;
  }

  /// Lets the shape fall by a hair. It stands if that meets ground, or if it is wedged between steep slopes.
  [[gnu::noinline]] std::optional<BodyHit> groundAt(Vec offset) {
    Vector<Plane> planes;
    for (int tries = 0; tries < maxPlanesInPlace; tries++) {
      const Vec motion = plan(up * -obstacles.hair, planes);
      if (largest(motion) < 1e-4 * obstacles.hair) break;
      const std::optional<BodyHit> hit = obstacles.cast(offset, motion);
      if (!hit) return std::nullopt;
      const Touch<Space> touch = footing.judge(*hit, offset);
      if (touch.isGround) return reported(touch);
      add(planes, {touch, motion});
    }
    return reported(planes.back());
  }

  void noteGround(const Touch<Space>& touch) {
    lastGround = reported(touch);
    groundOffset = moved;
    beganOnGround |= largest(moved) <= obstacles.hair;
  }

  static bool areAlike(Vec a, Vec b) { return largest(a - b) < 1e-5; }

  static BodyHit reported(const Touch<Space>& touch) {
    BodyHit met = touch.met;
    met.hit.normal = touch.surface;
    return met;
  }

  /// Moves the planes to the results.
  [[gnu::noinline]] void record(Vector<Plane>& planes) {
    for (const Plane& plane : planes) {
      const BodyHit met = reported(plane);
      record(met);
      if (!plane.isGround) (footing.isWalkable(-met.hit.normal) ? ceiling : wall) = met;
    }
    planes.clear();
  }

  [[gnu::noinline]] void record(const BodyHit& met) {
    constexpr std::size_t remembered = 16;
    for (const BodyHit& known : std::span(hits).last(std::min(hits.size(), remembered))) {
      if (known.body == met.body && areAlike(known.hit.normal, met.hit.normal)) return;
    }
    hits.push_back(met);
  }

  Obstacles<Space>& obstacles;
  const Gait gait;
  Footing<Space> footing;
  Vec up;
  /// What the slide has shown of the ground, which spares casts when it settles.
  std::optional<BodyHit> lastGround;
  Vec groundOffset{0};
  bool beganOnGround = false;
};

}  // namespace hitmask
