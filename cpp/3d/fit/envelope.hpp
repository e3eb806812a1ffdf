#pragma once

#include "3d/shape/shape_view.hpp"

namespace hitmask::dim3 {

/// The input to bounding-volume fitting: a convex hull inflated by a radius, which encloses a shape or a point set.
struct Envelope {
  /// The hull's vertices. Empty for an empty shape.
  Vector<Vec> hull;
  double radius = 0;
};

Envelope envelopeOf(std::span<const Vec> points, double radius = 0);

/// Exact if all the shape's parts have the same radius, or none. Other curves are enclosed to within 0.6%.
Envelope envelopeOf(const PlacedShape& shape);

/// An envelope around both. A difference between their radii is enclosed only to within 10%.
Envelope joined(const Envelope& a, const Envelope& b);

/// The vertices of a convex shape or a mesh, ignoring any rounding.
Vector<Vec> verticesOf(const ShapeView& view);

}  // namespace hitmask::dim3
