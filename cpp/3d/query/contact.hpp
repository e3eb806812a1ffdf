#pragma once

#include <optional>

#include "3d/shape/shape.hpp"

namespace hitmask::dim3 {

struct Contact {
  /// The least move of b along the normal that parts them.
  double depth;
  /// In both.
  Vec point;
  /// A unit vector from a to b.
  Vec normal;
};

/// Convex shapes go to EPA, or if asked and both are polyhedra, to SAT.
std::optional<Contact> contact(const PlacedShape& a, const PlacedShape& b, bool usesSat = false);

}  // namespace hitmask::dim3
