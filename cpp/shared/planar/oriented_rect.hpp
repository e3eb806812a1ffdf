#pragma once

#include "shared/planar/envelope.hpp"

/// The envelope must not be empty.
namespace hitmask {

struct OrientedRect {
  Vec centre;
  /// A unit vector along its width.
  Vec axis;
  Vec size;

  std::array<Vec, 4> corners() const {
    const Vec across = axis * (size.x / 2), down = perpendicular(axis) * (size.y / 2);
    return {centre - across - down, centre + across - down, centre + across + down, centre - across + down};
  }
};

/// The smallest with that axis.
OrientedRect rectAlong(Vec axis, const Envelope& envelope);

/// The directions of two of the hull's edges.
struct FlushAxes {
  Vec leastArea{1, 0};
  /// Along which the hull is thinnest.
  Vec leastHeight{1, 0};
};

/// By rotating calipers (Toussaint, 1983).
FlushAxes flushAxes(const Envelope& envelope);

inline OrientedRect smallestRect(const Envelope& envelope) {
  return rectAlong(flushAxes(envelope).leastArea, envelope);
}

}  // namespace hitmask
