#pragma once

#include "shared/planar/envelope.hpp"

/// Oriented bounding boxes (OBBs) of an envelope, which must not be empty.
namespace hitmask {

struct OrientedRect {
  Vec centre;
  /// The unit vector along the width, size.x.
  Vec axis;
  Vec size;

  std::array<Vec, 4> corners() const {
    const Vec across = axis * (size.x / 2), down = perpendicular(axis) * (size.y / 2);
    return {centre - across - down, centre + across - down, centre + across + down, centre - across + down};
  }
};

/// The smallest enclosing rect with that axis.
OrientedRect rectAlong(Vec axis, const Envelope& envelope);

/// The directions of the hull edges with which the minimum-area and the minimum-height enclosing rects are flush.
struct FlushAxes {
  Vec leastArea{1, 0};
  /// The hull is thinnest perpendicular to this direction.
  Vec leastHeight{1, 0};
};

/// By rotating calipers (Toussaint, 1983).
FlushAxes flushAxes(const Envelope& envelope);

inline OrientedRect smallestRect(const Envelope& envelope) {
  return rectAlong(flushAxes(envelope).leastArea, envelope);
}

}  // namespace hitmask
