#pragma once

#include <iterator>

namespace hitmask {

/// Calls visit(figure) for the shape, or for each shape within it if it is a compound, leaving out empty ones. In 2D or
/// 3D.
template <class Placed, class Visit>
void forEachLeaf(const Placed& placed, typename Placed::Point origin, const Visit& visit) {
  const typename Placed::Opened figure(placed, origin);
  if (figure.isCompound()) {
    for (int i = 0; i < std::ssize(figure.compound->children()); i++) forEachLeaf(figure.child(i), origin, visit);
  } else if (!figure.isEmpty()) {
    visit(figure);
  }
}

}  // namespace hitmask
