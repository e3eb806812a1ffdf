#pragma once

#include "2d/shape/shape.hpp"
#include "shared/compound_base.hpp"

/// What a 2D compound needs to know of its children.
namespace hitmask {

/// The store holds its children for it: see 2d/shape/store.hpp.
using Compound = CompoundBase<PlacedShape>;

inline bool canChange(const Shape& shape) {
  return shape.kind == Kind::mask || shape.kind == Kind::compound;
}

/// For a shape that can change.
Revision revisionOf(const Shape& shape);
/// For the same: a box in its own frame that drawing on a mask leaves as it is.
Box ownBoxOf(const Shape& shape);

/// Null for another kind.
const Compound* compoundIn(const Shape& shape);

/// Unwinds the call if nested scales have taken it out of range.
Box checkedBoxOf(const PlacedShape& child);

}  // namespace hitmask
