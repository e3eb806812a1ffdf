#pragma once

#include "2d/geometry/convex.hpp"

/// Conservative advancement (Mirtich, 1996) of two convex shapes that move and turn. Its steps are bounded by each
/// corner's speed and acceleration, not by the fastest speed alone, so shapes that roll or slide take few of them.
namespace hitmask {

/// From time 0 to 1, turning about a centre that moves in a straight line.
struct Motion {
  Vec shift{0};
  double turn = 0;
  Vec centre{0};

  Vec centreAt(double time) const { return centre + shift * time; }
  /// For a shape of at most maxCorners.
  Convex apply(const Convex& shape, double time) const;
};

struct MovingPair {
  const Convex& a;
  const Motion& motionA;
  const Convex& b;
  const Motion& motionB;
  double tolerance;

  /// A time before which they surely do not touch, found in a few steps. Over the limit if they never do before it.
  double clearUntil(double limit) const;

  /// The last moment before they overlap, or a little earlier; over the limit if there is none before it. Each step
  /// spends from the budget, and when none is left the time reached counts as that moment.
  double lastClearMoment(double limit, int& budget) const;
};

}  // namespace hitmask
