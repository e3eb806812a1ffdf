#pragma once

#include "2d/shape/shape.hpp"

/// Areas of shapes and of their intersections. A region that several of a compound's children or a polyline's segments
/// cover counts once.
namespace hitmask {

double area(const PlacedShape& shape);
double overlapArea(const PlacedShape& a, const PlacedShape& b);

}  // namespace hitmask
