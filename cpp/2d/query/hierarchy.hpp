#pragma once

#include "2d/query/envelope.hpp"
#include "2d/query/volume.hpp"
#include "2d/shape/shape_view.hpp"

namespace hitmask {

/// A bounding volume hierarchy fitted to one shape.
using Hierarchy = VolumeTree<VolumeNode<ShapeView, Envelope>>;

/// Fits the node's bounding volume to a shape that is not a compound, and splits it down to `depth` levels. Each child
/// node is fitted to only its own part of the shape.
void fitParts(Hierarchy::Node& node, const ShapeView& view, Volume volume, int depth);

/// Tests two bounding volumes. Returns -1 if they are certainly disjoint; otherwise 0 if the first is larger, or 1 if
/// the second is.
int largerIfOverlapping(const PlacedShape& first, const PlacedShape& second);

}  // namespace hitmask
