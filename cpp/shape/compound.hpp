#pragma once

#include <cstdint>

#include "core/revision.hpp"
#include "shape/shape.hpp"
#include "spatial/box_tree.hpp"

namespace hitmask {

/// Placed shapes under a tree of their boxes. The store holds them for it: see shape/store.hpp.
class Compound {
 public:
  /// See core/memory.hpp.
  void keep();

  /// Abandons the call, having changed nothing, if a limit would be passed.
  void add(const PlacedShape& child);
  /// Builds the tree, once all children are added.
  void finish();
  /// Abandons the call, having changed nothing, if the child would be out of range.
  void place(int index, const Placement& placement);

  std::span<const PlacedShape> children() const { return placedChildren; }
  /// Its boxes are in the compound's own frame. They follow joints at any depth, and hold masks' whole frames.
  const BoxTree& tree() const;

  /// Of the last change to it or to anything within it.
  Revision revision() const;

  /// Tells all compounds that the box of a mask or a compound may have changed.
  static void noteChange() { changes++; }

 private:
  struct Watched {
    int index;
    Box ownBox;
  };

  static inline std::uint64_t changes = 0;

  Vector<PlacedShape> placedChildren;
  int depth = 1;
  int shapeCount = 0;
  mutable BoxTree boxes;
  /// The children that can change by themselves.
  mutable Vector<Watched> watched;
  mutable std::uint64_t changesSeen = 0;
  mutable Revision lastChange = 0;
  mutable Revision revisionsSeen = 0;
};

inline bool canChange(const Shape& shape) {
  return shape.kind == Kind::mask || shape.kind == Kind::compound;
}

/// For a shape that can change.
Revision revisionOf(const Shape& shape);

}  // namespace hitmask
