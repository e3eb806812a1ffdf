#include "layout/slab_shape.hpp"

#include <numbers>

#include "2d/mask/trace.hpp"
#include "2d/query/bounds.hpp"
#include "2d/shape/shape_view.hpp"
#include "shared/planar/hull.hpp"

namespace hitmask {
namespace {

/// Cuts shapes into slabs. The shapes must come with x and y swapped, since the parallel sides of a Trapezoid are
/// horizontal and those of a Slab are vertical.
class Slicer {
 public:
  Vector<Slab> slabs;

  void add(const ShapeView& view) {
    if (view.mask != nullptr) return addRings(trace(*view.mask), view.linear, view.shift);
    if (view.polygon != nullptr) return addRings(view.polygon->rings, view.linear, view.shift);
    Convex scratch;
    for (int leaf = 0; leaf < view.root().end; leaf++) addConvex(view.piece({0, leaf, leaf + 1}, scratch));
  }

 private:
  [[gnu::noinline]] void addRings(Rings rings, const Linear& linear, Vec shift) {
    for (Vec& point : rings.points) point = shift + linear * point;
    for (const Trapezoid& piece : trapezoidsOf(rings)) {
      slabs.push_back(
          {piece.top, piece.bottom, {piece.topLeft, piece.bottomLeft}, {piece.topRight, piece.bottomRight}});
    }
  }

  void addConvex(const Convex& shape) {
    if (shape.count < 3 && !shape.rounding.isEllipse) {
      Vec from = shape.points().front(), to = shape.points().back();
      if (to.y < from.y || (to.y == from.y && to.x < from.x)) std::swap(from, to);
      const Vec low(from.x, from.y == to.y ? from.x : to.x), high(from.y == to.y ? to.x : from.x, to.x);
      return slabs.push_back({from.y, to.y, low, high, shape.rounding.radius});
    }
    constexpr int sides = 64;
    constexpr double step = 2 * std::numbers::pi / sides;
    Vector<Vec> points;
    for (const Vec point : shape.points()) {
      for (int side = 0; side < (shape.rounding.isEllipse ? sides : 1); side++) {
        points.push_back(point + shape.rounding.map() * toVec(direction((side + 0.5) * step) / direction(step / 2)[0]));
      }
    }
    Rings rings{convexHull(points)};
    rings.closeRing();
    addRings(std::move(rings), Linear(1), Vec(0));
  }
};

/// One slab around all the slabs, sheared to follow the line from the leftmost to the rightmost.
Slab coverOf(std::span<const Slab> slabs) {
  const Slab &first = *std::ranges::min_element(slabs, {}, &Slab::left),
             &last = *std::ranges::max_element(slabs, {}, &Slab::right);
  const double width = last.right - first.left + 1e-300, rise = last.low[1] - first.low[0];
  Interval heights;
  double radius = 0;
  for (const Slab& slab : slabs) {
    const Vec line = (Vec(slab.left, slab.right) - first.left) / width * rise;
    for (int end = 0; end < 4; end++) heights.include((end < 2 ? slab.low : slab.high)[end % 2] - line[end % 2]);
    radius = greater(radius, slab.radius);
  }
  return {first.left, last.right, heights.min + Vec(0, rise), heights.max + Vec(0, rise), radius};
}

}  // namespace

SlabShape::SlabShape(const PlacedShape& shape, bool swapsAxes) : pass(passOutline) {
  const Placement swap = Placement::from(Linear(0, 1, 1, 0), Vec(0));
  const PlacedShape swapped{shape.shape, swap * shape.placement};
  box = tightBounds(swapsAxes ? swapped : shape);
  if (box.isEmpty()) box = {Vec(0), Vec(0)};
  Slicer slicer;
  forEachLeaf(swapsAxes ? shape : swapped, Vec(0), [&](const ShapeView& view) {
    slicer.add(view);
    thickness = std::min(thickness, view.thickness);
  });
  Vector<SortKey> order(slicer.slabs.size());
  for (int i = 0; i < std::ssize(order); i++) order[i] = {slicer.slabs[i].left - slicer.slabs[i].radius, 0, i};
  sortByKey(order);
  for (const SortKey& entry : order) {
    slabs.push_back(slicer.slabs[entry.index]);
    reach.include(slabs.back().box());
    slabs.back().reach = reach.max.x;
  }
  if (!slabs.empty()) cover = coverOf(slabs);
  double tallest = -1;
  for (const Slab& slab : slabs) {
    const Box inner{{slab.left, greater(slab.low[0], slab.low[1])}, {slab.right, lesser(slab.high[0], slab.high[1])}};
    const double height = inner.size().y + 2 * slab.radius;
    if (inner.isEmpty() || height <= tallest || (height == 0 && !slab.isThin())) continue;
    tallest = height;
    core = inner;
    coreRadius = slab.radius;
    isBox = slabs.size() == 1 && slab.low[0] == slab.low[1] && slab.high[0] == slab.high[1];
  }
}

void SlabShape::scale(double factor) {
  const auto scaleSlab = [&](Slab& slab) {
    slab = {slab.left * factor, slab.right * factor,  slab.low * factor,
            slab.high * factor, slab.radius * factor, slab.reach * factor};
  };
  for (Slab& slab : slabs) scaleSlab(slab);
  scaleSlab(cover);
  box = {box.min * factor, box.max * factor};
  reach = {reach.min * factor, reach.max * factor};
  core = {core.min * factor, core.max * factor};
  coreRadius *= factor;
  thickness *= factor;
}

}  // namespace hitmask
