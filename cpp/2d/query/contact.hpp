#pragma once

#include <optional>

#include "2d/shape/shape.hpp"

namespace hitmask {

struct Contact {
  /// The unit normal from a to b, and the penetration depth: how far b must move along the normal to separate them.
  Vec normal;
  double depth;
  /// A point that lies in both shapes.
  Vec point;
};

/// Returns a contact if and only if overlaps(a, b).
std::optional<Contact> contact(const PlacedShape& a, const PlacedShape& b);

}  // namespace hitmask
