#pragma once

#include "layout/item.hpp"

namespace hitmask {

/// The heights that Observable Plot's dodge transform gives the circles, placed in the given order about a baseline of
/// 0. One-sided layouts grow towards positive heights, and also keep the padding from the baseline.
Vector<double> dodge(std::span<const Item> circles, bool isOneSided, double padding);

}  // namespace hitmask
