#pragma once

#include <numbers>

#include "math/direction.hpp"
#include "shared/character/obstacles.hpp"

namespace hitmask {

/// How a character gets about. By default it only slides.
struct Gait {
  /// A walker stands still on slopes, keeps its pace on them, and cannot go up steep ones.
  bool walks = false;
  double stepHeight = 0;
  double snap = 0;
  /// In radians. Steeper surfaces are walls.
  double maxSlope = std::numbers::pi / 3;
  /// Whether a staircase of pixels is judged as the slope that it stands for, and not as stairs.
  bool smoothsPixels = false;
};

/// What a hit on a mask says of the pixels there.
template <class Vec>
struct PixelSurface {
  /// 0 if the hit is not on a mask.
  double pixelSize = 0;
  /// The normal of the slope, if the pixels make one.
  std::optional<Vec> normal;
};

/// A hit, with what it means for a character.
template <class Space>
struct Touch {
  typename Space::BodyHit met;
  /// The normal that the user is told of: a pixel slope's own, or straight up on the edge of a step.
  typename Space::Vec surface;
  /// The highest step that can be taken here.
  double stepHeight = 0;
  bool isGround = false;
  /// Whether it is on a slope of pixels that is too steep.
  bool isCliff = false;
};

/// Tells ground from walls, and steps from higher ledges. A round foot meets the edge of a step at any angle, so this
/// looks at the obstacle itself, by short rays.
template <class Space>
class Footing {
 public:
  using Vec = typename Space::Vec;

  Footing(Obstacles<Space>& given, const Gait& chosen) : obstacles(given), gait(chosen), up(given.up) {
    const simd::F64x2 limit = direction(gait.maxSlope);
    // A slope of just the limit is walkable, and an upright wall never is.
    cosine = greater(limit[0] - 1e-9, upright);
    sine = greater(limit[1], 1e-9);
  }

  /// Normals that rise or fall by less than this belong to upright walls.
  static constexpr double upright = 1e-5;

  double heightOf(Vec vector) const { return glm::dot(vector, up); }
  Vec levelPartOf(Vec vector) const { return vector - up * heightOf(vector); }
  bool isWalkable(Vec normal) const { return heightOf(normal) >= cosine; }

  /// `offset` is where the shape is, from its start.
  [[gnu::noinline]] Touch<Space> judge(const typename Space::BodyHit& met, Vec offset) {
    const Vec normal = met.hit.normal;
    Touch<Space> touch{met, normal, gait.stepHeight};
    if (gait.smoothsPixels) {
      const PixelSurface<Vec> pixels = Space::pixelsAt(obstacles.query.bodies, met);
      constexpr double tallestRiser = 16;
      const double riser = pixels.pixelSize * lesser(std::ceil(sine / cosine - 1e-6), tallestRiser);
      touch.stepHeight = greater(touch.stepHeight, riser);
      touch.surface = pixels.normal.value_or(normal);
      touch.isCliff = pixels.normal && !isWalkable(touch.surface);
    }
    if (touch.isCliff || heightOf(normal) <= upright) return touch;
    touch.isGround = isWalkable(normal) || (touch.stepHeight > 0 && levelsOff(touch, offset) && isLow(touch, offset));
    if (touch.isGround && !isWalkable(touch.surface)) touch.surface = up;
    return touch;
  }

  /// Whether a touch that stops a walker may be on a step.
  bool mayBeStep(const Touch<Space>& touch, Vec offset) {
    if (touch.isCliff || touch.stepHeight == 0) return false;
    return heightOf(touch.met.hit.normal) > upright ? touch.isGround : isLow(touch, offset);
  }

  /// How far the top of the touched step is above the shape's lowest point. 0 if it has none within reach.
  [[clang::minsize]] double riseOnto(const Touch<Space>& touch, Vec offset) {
    const Vec above = touch.met.hit.point + up * headroom(touch, offset) - outwardOf(touch) * obstacles.hair;
    const auto top = obstacles.castRay(above, -up, touch.stepHeight);
    return top && top->hit.time > 0 ? touch.stepHeight + obstacles.hair - top->hit.time : 0;
  }

 private:
  Vec outwardOf(const Touch<Space>& touch) const { return safeUnit(levelPartOf(touch.met.hit.normal)); }

  /// How far the touch is below the highest step, measured from the shape's lowest point.
  [[gnu::noinline]] double headroom(const Touch<Space>& touch, Vec offset) {
    if (!sole) sole = Space::lowestOf(obstacles.shape, up);
    const Vec fromAnchor = touch.met.hit.point - obstacles.shape.placement.anchor - offset;
    return *sole + touch.stepHeight + obstacles.hair - heightOf(fromAnchor);
  }

  /// Whether the touch is within a step of the shape's lowest point, or of the ground in front of it. On stairs, a
  /// round foot hangs lower than the edge that it stands on.
  [[gnu::noinline]] bool isLow(const Touch<Space>& touch, Vec offset) {
    if (headroom(touch, offset) >= 0) return true;
    // The second ray misses a riser that leans back.
    for (const double inFront : {obstacles.hair, touch.stepHeight / 4}) {
      const Vec start = touch.met.hit.point + outwardOf(touch) * inFront;
      const auto below = obstacles.castRay(start, -up, touch.stepHeight + obstacles.hair);
      if (!below) return false;
      if (below->hit.time > 0 && isWalkable(below->hit.normal)) return true;
    }
    return false;
  }

  /// Whether a steep obstacle falls below the steepest walkable slope: right behind the touch, or by a step's height.
  [[gnu::noinline]] bool levelsOff(const Touch<Space>& touch, Vec offset) {
    const Vec point = touch.met.hit.point, inward = -outwardOf(touch);
    const double hair = obstacles.hair;
    if (!obstacles.castRay(point + touch.met.hit.normal * hair, inward * cosine + up * sine, 1e3 * hair)) return true;
    const double rise = headroom(touch, offset);
    return rise > 1e3 * hair &&
           !obstacles.castRay(point + up * rise, inward, lesser(rise * cosine / sine, obstacles.size));
  }

  Obstacles<Space>& obstacles;
  const Gait& gait;
  Vec up;
  /// Of the slope limit.
  double cosine;
  double sine;
  /// The height of the shape's lowest point over its anchor.
  std::optional<double> sole;
};

}  // namespace hitmask
