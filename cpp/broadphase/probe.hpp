#pragma once

#include <tuple>

#include "broadphase/filter_bits.hpp"
#include "math/box.hpp"

namespace hitmask {

/// A query on a broad-phase structure: an AABB, either still or swept along a straight line. Subclasses receive the
/// candidate items through visit().
template <class Point>
class ProbeOf {
 public:
  using Box = BoxOf<Point>;

  ProbeOf(const Box& from, Point wholeMotion, double limit) : cutoff(limit), box(from), motion(wholeMotion) {}

  /// The probe's own filter. An item is wanted if the two filters accept each other. A category of 0 stands for a plain
  /// query, which ignores the item's collidesWith.
  FilterBits wanted{.category = 0};

  bool wants(FilterBits item) const {
    return wanted.category == 0 ? (item.category & wanted.collidesWith) != 0 : wanted.accepts(item);
  }

  /// A lower bound on the distance to `other` for a still probe, or on the time of impact for a moving one.
  double bound(const Box& other) const {
    if (!isStill) return timeToMeet(other);
    using simd::F64x2, simd::load;
    const auto gapsFrom = [&](int axis) {
      return simd::greater(load<F64x2>(&other.min[axis]) - load<F64x2>(&box.max[axis]),
                           load<F64x2>(&box.min[axis]) - load<F64x2>(&other.max[axis]));
    };
    const F64x2 gaps = Point::length() == 2 ? gapsFrom(0) : simd::greater(gapsFrom(0), gapsFrom(1));
    return greater(gaps[0], gaps[1]);
  }
  bool isWithinCutoff(double value) const { return value <= cutoff && value < infinity; }

  /// Called for each item whose bound is within the cutoff, roughly in order of bound. It may lower the cutoff.
  virtual void visit(int item) = 0;

 protected:
  ~ProbeOf() = default;

  /// Readies the probe for another search.
  void aim(const Box& from, Point wholeMotion, double limit) {
    std::tie(box, motion, cutoff) = std::tuple(from, wholeMotion, limit);
    isStill = motion == Point(0);
  }

  double cutoff;

 private:
  /// The slab test. `ahead` and `behind` are the min and max corners of the Minkowski difference of the two AABBs.
  [[gnu::noinline]] double timeToMeet(const Box& other) const {
    const Point ahead = other.min - box.max, behind = other.max - box.min;
    double enter = 0, leave = infinity;
#pragma unroll
    for (int axis = 0; axis < Point::length(); axis++) {
      const double near = motion[axis] < 0 ? -behind[axis] : ahead[axis], speed = std::abs(motion[axis]);
      const double far = motion[axis] < 0 ? -ahead[axis] : behind[axis];
      if (far < 0) return infinity;
      if (near > 0) enter = greater(enter, near / speed);
      if (speed > 0) leave = lesser(leave, far / speed);
    }
    return enter <= leave ? enter : infinity;
  }

  Box box;
  Point motion;
  bool isStill = motion == Point(0);
};

using Probe = ProbeOf<Vec>;

}  // namespace hitmask
