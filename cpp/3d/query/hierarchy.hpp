#pragma once

#include "3d/fit/envelope.hpp"
#include "shared/volume_tree.hpp"

namespace hitmask::dim3 {

using Hierarchy = VolumeTree<VolumeNode<ShapeView, Envelope>>;

/// The smallest of that kind, or for an oriented box, a small one. The best is the least in volume of the other three.
Shape volumeAround(const Envelope& envelope, Volume kind);

/// Each part gets the bounding shape of just what lies in it, the inside of a solid included.
void fitParts(Hierarchy::Node& node, const ShapeView& view, Volume kind, int depth);

/// Which of two bounding shapes is the larger, or -1 if they are surely apart.
int largerIfNear(const PlacedShape& first, const PlacedShape& second);

}  // namespace hitmask::dim3
