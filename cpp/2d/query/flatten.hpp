#pragma once

#include "2d/query/disc_union.hpp"
#include "2d/shape/shape_view.hpp"
#include "math/rings.hpp"

namespace hitmask {

/// The allowed gap between a chord and its arc, as a fraction of the shape's thickness. It keeps the relative error of
/// areas under 1e-4.
inline constexpr double flatteningShare = 1e-5;

/// Approximates the shape by polygons: appends clockwise rings whose union, within the region, is the shape. Arcs
/// become chords that deviate by at most maxSagitta, or less for a small arc. The rings and the region are relative to
/// the origin.
///
/// With `omitsDiscs`, only ellipses need chords: the rest of the shape is the union of the rings and of addDiscs().
void flatten(const PlacedShape& shape, Vec origin, const Box& region, double maxSagitta, bool omitsDiscs, Rings& rings);

/// Appends the shape's circles near the region, with those at the ends of its capsules and thick segments.
void addDiscs(const PlacedShape& shape, Vec origin, const Box& region, Vector<Disc>& discs);

/// Appends a polygon's original rings, transformed. They must be filled by the even-odd rule.
void addOwnRings(const ShapeView& polygon, Rings& rings);

}  // namespace hitmask
