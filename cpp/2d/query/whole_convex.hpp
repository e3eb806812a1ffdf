#pragma once

#include "2d/shape/shape_view.hpp"

namespace hitmask {

/// Presents a convex shape as one Convex, even a polygon with so many corners that its view splits it into pieces.
class WholeConvex {
 public:
  /// Requires fits(view).
  explicit WholeConvex(const ShapeView& view) : shape(&view.whole) {
    if (view.family == ShapeView::Family::convex) return;
    ring.resize(view.polygon->hull.size());
    Convex::mapRing(view.polygon->hull, view.linear, view.shift, ring.data());
    large.count = static_cast<int>(ring.size());
    large.ring = ring.data();
    shape = &large;
  }
  WholeConvex(const WholeConvex&) = delete;
  WholeConvex& operator=(const WholeConvex&) = delete;

  static bool fits(const ShapeView& view) {
    return view.family == ShapeView::Family::convex ||
           (view.family == ShapeView::Family::polygon && !view.polygon->hull.empty());
  }

  const Convex& operator*() const { return *shape; }
  const Convex* operator->() const { return shape; }

 private:
  const Convex* shape;
  Vector<Vec> ring;
  Convex large;
};

}  // namespace hitmask
