#pragma once

#include "math/box.hpp"

namespace hitmask {

/// A query on a broad-phase structure: an AABB, either still or swept along a straight line. Subclasses receive the
/// candidate items through visit().
class Probe {
 public:
  Probe(const Box& from, Vec wholeMotion, double limit) : cutoff(limit), box(from), motion(wholeMotion) {}

  /// A lower bound on the distance to `other` for a still probe, or on the time of impact for a moving one.
  double bound(const Box& other) const {
    using simd::F64x2, simd::load;
    const F64x2 ahead = load<F64x2>(&other.min) - lanes(box.max), behind = load<F64x2>(&other.max) - lanes(box.min);
    if (!isStill) return timeToMeet(toVec(ahead), toVec(behind));
    const F64x2 gaps = simd::greater(ahead, -behind);
    return greater(gaps[0], gaps[1]);
  }
  bool isWithinCutoff(double value) const { return value <= cutoff && value < infinity; }

  /// Called for each item whose bound is within the cutoff, roughly in order of bound. It may lower the cutoff.
  virtual void visit(int item) = 0;

 protected:
  ~Probe() = default;

  double cutoff;

 private:
  /// The slab test. `ahead` and `behind` are the min and max corners of the Minkowski difference of the two AABBs.
  double timeToMeet(Vec ahead, Vec behind) const {
    double enter = 0, leave = infinity;
    for (int axis = 0; axis < 2; axis++) {
      const double near = motion[axis] < 0 ? -behind[axis] : ahead[axis], speed = std::abs(motion[axis]);
      const double far = motion[axis] < 0 ? -ahead[axis] : behind[axis];
      if (far < 0) return infinity;
      if (near > 0) enter = greater(enter, near / speed);
      if (speed > 0) leave = lesser(leave, far / speed);
    }
    return enter <= leave ? enter : infinity;
  }

  Box box;
  Vec motion;
  bool isStill = motion == Vec(0);
};

}  // namespace hitmask
