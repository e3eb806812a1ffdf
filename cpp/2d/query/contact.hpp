#pragma once

#include <optional>

#include "2d/shape/shape.hpp"

namespace hitmask {

struct Contact {
  /// A unit vector from a to b, and the least move of b along it that parts them.
  Vec normal;
  double depth;
  /// In both shapes.
  Vec point;
};

/// Something exactly when they overlap.
std::optional<Contact> contact(const PlacedShape& a, const PlacedShape& b);

}  // namespace hitmask
