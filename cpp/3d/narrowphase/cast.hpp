#pragma once

#include <optional>

#include "3d/narrowphase/separation.hpp"

/// Time of impact between two convex shapes.
namespace hitmask::dim3 {

struct Hit {
  /// The time of impact, or for a ray, the distance.
  double time;
  Vec point;
  /// A unit vector out of a.
  Vec normal;
  /// The compound's child or the mesh's triangle that was hit, or -1. It is a float64 so that the struct can cross into
  /// JavaScript as it is.
  double part = -1;
};

/// The first time, up to `limit`, at which b comes within the tolerance of a while translating by `motion` per unit of
/// time. If b starts that close, the normal is opposite to the motion.
std::optional<Hit> timeOfImpact(const Convex& a, const Convex& b, Vec motion, double limit, double tolerance);

/// A rigid motion from time 0 to 1: a constant translation, and a constant rotation about a pivot that moves with it.
struct Travel {
  Vec shift{0};
  /// The axis times the angle.
  Vec turn{0};
  Vec pivot{0};

  bool isTurning() const { return turn != Vec(0); }
  Linear rotationAt(double time) const;
  /// An upper bound on the speed of any point in the box.
  double speedWithin(const Box& box) const;
};

struct Mover {
  const Convex& shape;
  const Travel& travel;
};

/// The last time within `span` before two rotating shapes would overlap, or with `stopsAtTouch`, touch. The answer is
/// conservative: it may be early, and will be if `stepsLeft` runs out.
std::optional<Hit> rotatingTimeOfImpact(const Mover& a, const Mover& b, Interval span, double tolerance,
                                        bool stopsAtTouch, int& stepsLeft);

}  // namespace hitmask::dim3
