#pragma once

#include "2d/mask/mask.hpp"

namespace hitmask {

/// A circle in a mask's pixel coordinates. Its queries scan the runs of solid pixels in each row that it covers, which
/// for a small circle is several times as fast as descending the mip pyramid.
struct CircleOnMask {
  /// In pixels. Beyond this the pyramid is faster.
  static constexpr double maxRadius = 64;

  const Mask& mask;
  Vec centre;
  double radius;

  /// The solid point nearest the centre. If none is within the circle, some point that is not within it.
  Vec nearestSolid() const;

  /// The least move along the unit direction after which the circle penetrates by at most the tolerance. Any result
  /// over the limit means that the limit is too short.
  double exitDistance(Vec direction, double limit, double tolerance) const;
};

}  // namespace hitmask
