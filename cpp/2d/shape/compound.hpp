#pragma once

#include "2d/shape/shape.hpp"
#include "shared/compound_base.hpp"

/// The 2D compound, and the functions that CompoundBase needs for its children.
namespace hitmask {

/// A compound retains its children's data, and releaseData() releases that data when the compound is freed.
using Compound = CompoundBase<PlacedShape>;

/// Whether the shape can be edited after it is made: a mask's pixels, a tilemap's cells or a compound's joints.
inline bool canChange(const Shape& shape) {
  return shape.kind >= Kind::mask;
}

/// The revision of the shape's last edit. Requires canChange(shape).
Revision revisionOf(const Shape& shape);
/// What to watch for edits of the shape, or null if it cannot change. May unwind the call.
Editable* editableOf(const Shape& shape);

/// The shape's compound data, or null if the shape is not a compound.
const Compound* compoundIn(const Shape& shape);

/// The child's AABB in the compound's frame. Unwinds the call if nested scales have taken the AABB out of range.
Box checkedBoxOf(const PlacedShape& child);

}  // namespace hitmask
