#pragma once

#include "3d/fit/envelope.hpp"
#include "shared/volume_tree.hpp"

namespace hitmask::dim3 {

using Hierarchy = VolumeTree<VolumeNode<ShapeView, Envelope>>;

/// The smallest bounding volume of that kind; an oriented box is small but not always minimal. Volume::best is the
/// oriented box or the sphere, whichever has less volume.
Shape volumeAround(const Envelope& envelope, Volume kind);

/// Builds `depth` levels under the node by halving a convex shape or a mesh. Each node bounds only its own part,
/// including the interior of a solid.
void fitParts(Hierarchy::Node& node, const ShapeView& view, Volume kind, int depth);

/// Which of two bounding volumes is larger (0 or 1), or -1 if they are certainly apart.
int largerIfOverlapping(const PlacedShape& first, const PlacedShape& second);

}  // namespace hitmask::dim3
