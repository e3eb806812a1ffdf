#pragma once

#include "2d/shape/shape.hpp"

/// Where a compound's children or a polyline's segments overlap each other, that part counts once.
namespace hitmask {

double area(const PlacedShape& shape);
double overlapArea(const PlacedShape& a, const PlacedShape& b);

}  // namespace hitmask
