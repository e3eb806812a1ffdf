#pragma once

#include <iterator>

namespace hitmask {

/// Calls visit(view) for the shape or, if it is a compound, for each non-compound shape within it. Skips empty shapes.
/// In 2D or 3D.
template <class Placed, class Visit>
void forEachLeaf(const Placed& placed, typename Placed::Point origin, const Visit& visit) {
  const typename Placed::View view(placed, origin);
  if (view.isCompound()) {
    for (int i = view.nextChild(0); i >= 0; i = view.nextChild(i + 1)) forEachLeaf(view.child(i), origin, visit);
  } else if (!view.isEmpty()) {
    visit(view);
  }
}

}  // namespace hitmask
