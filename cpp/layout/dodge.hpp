#pragma once

#include "layout/item.hpp"

namespace hitmask {

/// The heights that Observable Plot's dodge gives those circles, in their order, about a baseline of 0. One-sided
/// ones go up, and keep the padding from the baseline too.
Vector<double> dodge(std::span<const Item> circles, bool isOneSided, double padding);

}  // namespace hitmask
