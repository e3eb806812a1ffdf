#pragma once

#include "2d/geometry/convex.hpp"

/// Conservative advancement (Mirtich, 1996) of two convex shapes that translate and rotate. Steps are bounded by each
/// vertex's speed and acceleration, not by the maximum speed alone, so shapes that roll or slide take few steps.
namespace hitmask {

/// A rigid motion from time 0 to 1: a rotation by `turn` radians about `centre`, while that centre moves by `shift`.
struct Motion {
  Vec shift{0};
  double turn = 0;
  Vec centre{0};

  Vec centreAt(double time) const { return centre + shift * time; }
  /// The shape at that time. It must have at most maxCorners.
  Convex apply(const Convex& shape, double time) const;
};

struct MovingPair {
  const Convex& a;
  const Motion& motionA;
  const Convex& b;
  const Motion& motionB;
  double tolerance;

  /// A lower bound on the time of impact, found in a few steps. Over `limit` if the shapes surely do not touch by then.
  double clearUntil(double limit) const;

  /// The last time before the shapes overlap, or a little earlier; over `limit` if they do not overlap by then. Each
  /// step decrements `budget`, and when that reaches 0 the last clear time so far is returned.
  double lastClearMoment(double limit, int& budget) const;
};

}  // namespace hitmask
