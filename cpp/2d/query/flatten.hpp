#pragma once

#include "2d/shape/shape_view.hpp"
#include "math/rings.hpp"

namespace hitmask {

/// Share of a shape's thickness by which a chord may fall short of its arc. Areas then err by under 1e-4.
inline constexpr double flatteningShare = 1e-5;

/// Adds clockwise rings whose union, within the region, is the shape. Chords stand for arcs, and fall short of them by
/// at most maxSagitta, or less for a small arc. The rings and the region are relative to the origin.
void flatten(const PlacedShape& shape, Vec origin, const Box& region, double maxSagitta, Rings& rings);

/// Adds a polygon's own rings, for the even-odd rule.
void addOwnRings(const ShapeView& polygon, Rings& rings);

}  // namespace hitmask
