#pragma once

#include "3d/shape/shape_view.hpp"

namespace hitmask::dim3 {

/// A convex shape around a source, from which the bounding shapes are fitted: a hull, grown by a radius.
struct Envelope {
  /// The vertices of a hull. Empty for an empty source.
  Vector<Vec> hull;
  double radius = 0;
};

Envelope envelopeOf(std::span<const Vec> points, double radius = 0);

/// Exact where all the shape's parts have one radius, or none. Other curves are enclosed to 0.6% of their radius.
Envelope envelopeOf(const PlacedShape& shape);

/// Around both. Where their radii differ, it is coarser than that.
Envelope joined(const Envelope& a, const Envelope& b);

/// The vertices of a shape that is no compound, without its rounding.
Vector<Vec> verticesOf(const ShapeView& view);

}  // namespace hitmask::dim3
