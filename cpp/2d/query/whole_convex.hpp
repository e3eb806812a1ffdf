#pragma once

#include "2d/shape/shape_view.hpp"

namespace hitmask {

/// A convex figure as one Convex, however many corners it has.
class WholeConvex {
 public:
  /// The figure must fit.
  explicit WholeConvex(const Figure& figure) : shape(&figure.whole) {
    if (figure.family == Figure::Family::convex) return;
    ring.resize(figure.polygon->hull.size());
    Convex::mapRing(figure.polygon->hull, figure.linear, figure.shift, ring.data());
    large.count = static_cast<int>(ring.size());
    large.ring = ring.data();
    shape = &large;
  }
  WholeConvex(const WholeConvex&) = delete;
  WholeConvex& operator=(const WholeConvex&) = delete;

  static bool fits(const Figure& figure) {
    return figure.family == Figure::Family::convex ||
           (figure.family == Figure::Family::polygon && !figure.polygon->hull.empty());
  }

  const Convex& operator*() const { return *shape; }
  const Convex* operator->() const { return shape; }

 private:
  const Convex* shape;
  Vector<Vec> ring;
  Convex large;
};

}  // namespace hitmask
