#pragma once

#include <optional>

#include "3d/shape/shape.hpp"

namespace hitmask::dim3 {

struct Contact {
  /// The penetration depth: how far b must move along the normal to separate the shapes.
  double depth;
  /// A point in both shapes.
  Vec point;
  /// A unit vector from a to b.
  Vec normal;
};

/// No result unless they overlap. Convex pairs use EPA, except that SAT takes two boxes and, with `usesSat`, any two
/// polyhedra. Meshes and compounds use findDepenetration().
std::optional<Contact> contact(const PlacedShape& a, const PlacedShape& b, bool usesSat = false);

}  // namespace hitmask::dim3
