#pragma once

#include "2d/shape/shape.hpp"
#include "shared/planar/envelope.hpp"

namespace hitmask {

/// The shape's convex hull, as a polygon inflated by a radius. It is exact if all parts of the shape have the same
/// radius, which may be 0. Other curves are enclosed to within 1e-4 of their radius.
Envelope envelopeOf(const PlacedShape& shape);

/// An envelope around both. If their radii differ, it encloses the curves more coarsely than envelopeOf() does.
Envelope joined(const Envelope& a, const Envelope& b);

}  // namespace hitmask
