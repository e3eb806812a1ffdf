#pragma once

#include "layout/item.hpp"

namespace hitmask {

/// Whether the circles all rest at one height.
bool restAlike(std::span<const Item> circles, const Sides& sides);

/// The compact method for the circles with those indices, in rising order. Each placement raises the offsets of its
/// waiting neighbours, two at a time. Returns false, having placed none, where they are so many that a Frontier is
/// quicker.
///
/// Circles that rest alike and have nothing else about are placed in order of height, so no gap is ever left below one
/// that is waiting, and the offsets are exact. Others are only bounds, which the placer is asked to confirm.
bool packCompactDots(std::span<const Item> circles, std::span<const int> waiting, const Sides& sides, double padding,
                     bool needsConfirming, Placer& placer);

}  // namespace hitmask
