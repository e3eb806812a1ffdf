#pragma once

#include <optional>

#include "3d/narrowphase/separation.hpp"

/// Convex shapes in motion.
namespace hitmask::dim3 {

struct Hit {
  /// Or for a ray, the distance.
  double time;
  Vec point;
  /// A unit vector out of a.
  Vec normal;
};

/// When b, moving in a straight line, first comes within the tolerance of a, up to the limit. If it starts there, the
/// normal is back along the motion.
std::optional<Hit> arrival(const Convex& a, const Convex& b, Vec motion, double limit, double tolerance);

/// A steady move, and a steady turn about a point that moves with it, over a time from 0 to 1.
struct Travel {
  Vec shift{0};
  /// The axis times the angle.
  Vec turn{0};
  Vec pivot{0};

  bool isTurning() const { return turn != Vec(0); }
  Linear rotationAt(double time) const;
  /// The most that a point within the box travels.
  double speedWithin(const Box& box) const;
};

struct Mover {
  const Convex& shape;
  const Travel& travel;
};

/// The last moment within the span before they would overlap, or with `stopsAtTouch`, meet. It may be early, and is
/// if the steps run out.
std::optional<Hit> turningHit(const Mover& a, const Mover& b, Interval span, double tolerance, bool stopsAtTouch,
                              int& stepsLeft);

}  // namespace hitmask::dim3
