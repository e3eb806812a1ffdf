#pragma once

#include "2d/query/envelope.hpp"
#include "2d/query/volume.hpp"
#include "2d/shape/shape_view.hpp"

namespace hitmask {

using Hierarchy = VolumeTree<VolumeNode<ShapeView, Envelope>>;

/// Each part gets the bounding shape of just what lies in it.
void fitParts(Hierarchy::Node& node, const ShapeView& view, Volume volume, int depth);

/// Which of two bounding shapes is the larger, or -1 if they are surely apart.
int largerIfNear(const PlacedShape& first, const PlacedShape& second);

}  // namespace hitmask
