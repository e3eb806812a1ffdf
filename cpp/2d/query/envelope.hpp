#pragma once

#include "2d/shape/shape.hpp"
#include "shared/planar/envelope.hpp"

namespace hitmask {

/// Exact where all the shape's parts have one radius, or none. Other curves are enclosed to 1e-4 of their radius.
Envelope envelopeOf(const PlacedShape& shape);

/// Around both. Where their radii differ, it is coarser than that.
Envelope joined(const Envelope& a, const Envelope& b);

}  // namespace hitmask
