#pragma once

#include "3d/fit/envelope.hpp"
#include "shared/planar/envelope.hpp"

/// The envelope must not be empty. Axes are the columns of a rotation.
namespace hitmask::dim3 {

/// The directions in which the points spread most and least.
Linear principalAxes(std::span<const Vec> points);

/// Of a small box: the best of those with a side on one of the hull's larger faces, or along the principal axes or the
/// world's, each turned by rotating calipers for as long as that helps.
Linear snugAxes(const Envelope& envelope);

/// The smallest with those axes, in their frame, counted from the envelope's first vertex.
Box extentAlong(const Linear& axes, const Envelope& envelope);
Shape boxAlong(const Linear& axes, const Envelope& envelope);

/// As seen along the last of the axes, counted from its first vertex.
hitmask::Envelope outlineOf(const Linear& axes, const Envelope& envelope);

}  // namespace hitmask::dim3
