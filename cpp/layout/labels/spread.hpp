#pragma once

#include "math/points.hpp"

namespace hitmask {

/// Moves items along one axis, in the order of their values, until they are the padding apart, with the least sum of
/// squared moves. Their edges stay within the limits, and if that leaves too little room, they overlap evenly. An item
/// whose value or size is NaN is left out, and gets NaN.
Vector<double> spread(std::span<const double> values, std::span<const double> sizes, double padding, Interval limits);

}  // namespace hitmask
