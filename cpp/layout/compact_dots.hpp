#pragma once

#include "layout/item.hpp"

namespace hitmask {

/// Whether all the circles have the same rest height.
bool shareRestHeight(std::span<const Item> circles, const Sides& sides);

/// Method::compact for circles: repeatedly places the circle that fits nearest its rest height. `waiting` has the
/// indices of the circles to place, in ascending order. Each placement raises the offsets of its waiting neighbours,
/// with SIMD. Returns false, having placed nothing, if neighbours are so many that an OffsetTree is faster.
///
/// If all circles share a rest height and nothing else is in the way, they are placed in order of offset. No gap is
/// then left below a waiting circle, so the offsets are exact. Otherwise they are only lower bounds: set
/// needsConfirming to check each with Placer::firstFree().
bool packCompactDots(std::span<const Item> circles, std::span<const int> waiting, const Sides& sides, double padding,
                     bool needsConfirming, Placer& placer);

}  // namespace hitmask
