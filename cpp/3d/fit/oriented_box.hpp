#pragma once

#include "3d/fit/envelope.hpp"
#include "shared/planar/envelope.hpp"

/// Oriented bounding boxes. Envelopes must not be empty, and `axes` are the columns of a rotation matrix.
namespace hitmask::dim3 {

/// The eigenvectors of the points' covariance (PCA), in no particular order.
Linear principalAxes(std::span<const Vec> points);

/// The axes of a small, not necessarily minimal, box. Candidates take one axis from the world, from PCA or from a large
/// hull face, and the other two from rotating calipers. The best is then refined for as long as that helps.
Linear tightBoxAxes(const Envelope& envelope);

/// The tightest box with these axes, in their frame, relative to the envelope's first vertex.
Box extentAlong(const Linear& axes, const Envelope& envelope);
Shape boxAlong(const Linear& axes, const Envelope& envelope);

/// The envelope's 2D projection on the first two axes, relative to its first vertex.
hitmask::Envelope outlineOf(const Linear& axes, const Envelope& envelope);

}  // namespace hitmask::dim3
