#include "shape/compound.hpp"

#include "shape/figure.hpp"
#include "shape/store.hpp"

namespace hitmask {
namespace {

/// For a shape that can change: a box in its own frame that drawing on a mask leaves as it is.
Box ownBoxOf(const Shape& shape) {
  if (shape.kind == Kind::compound) return store::get(store::compounds, shape.handle).tree().box();
  const Mask& mask = store::get(store::masks, shape.handle);
  return {Vec(0), mask.frame().box().max * mask.pixelSize()};
}

Box boxOf(const PlacedShape& child) {
  if (!canChange(child.shape)) return Figure(child, Vec(0)).box();
  const Box own = ownBoxOf(child.shape);
  return own.isEmpty() || child.placement.isCollapsed() ? Box() : child.placement.apply(own);
}

/// Nested scales multiply, and could overflow.
Box checkedBoxOf(const PlacedShape& child) {
  const Box box = boxOf(child);
  const double most = 4 * maxCoordinate * maxCoordinate;
  if (box != Box() && !(largest(box.min) <= most && largest(box.max) <= most)) abandonCall(Status::placementOutOfRange);
  return box;
}

}  // namespace

void Compound::keep() {
  memory::keep(placedChildren.data());
  memory::keep(watched.data());
  boxes.keep();
}

void Compound::add(const PlacedShape& child) {
  const Compound* nested =
      child.shape.kind == Kind::compound ? &store::get(store::compounds, child.shape.handle) : nullptr;
  if (nested != nullptr && nested->depth == maxNesting) abandonCall(Status::nestedTooDeep);
  // One compound may be a child many times over, so the count can grow much faster than the memory.
  const int added = nested != nullptr ? std::max(nested->shapeCount, 1) : 1;
  if (shapeCount + added > maxVertices) abandonCall(Status::tooManyShapes);
  checkedBoxOf(child);
  placedChildren.push_back(child);
  keep();
  shapeCount += added;
  if (nested != nullptr) depth = std::max(depth, nested->depth + 1);
  store::retain(child.shape);
}

void Compound::finish() {
  Vector<Box> childBoxes(placedChildren.size());
  Vector<Watched> changeable;
  for (int index = 0; index < std::ssize(placedChildren); index++) {
    const PlacedShape& child = placedChildren[index];
    childBoxes[index] = checkedBoxOf(child);
    if (canChange(child.shape)) changeable.push_back({index, ownBoxOf(child.shape)});
  }
  boxes = BoxTree(childBoxes);
  watched = std::move(changeable);
  keep();
}

void Compound::place(int index, const Placement& placement) {
  boxes.refit(index, checkedBoxOf({placedChildren[index].shape, placement}));
  placedChildren[index].placement = placement;
  lastChange = ++latestRevision;
  noteChange();
}

Revision Compound::revision() const {
  if (std::exchange(revisionsSeen, latestRevision) == latestRevision) return lastChange;
  for (const Watched& child : watched) lastChange = std::max(lastChange, revisionOf(placedChildren[child.index].shape));
  return lastChange;
}

Revision revisionOf(const Shape& shape) {
  return shape.kind == Kind::mask ? store::get(store::masks, shape.handle).revision()
                                  : store::get(store::compounds, shape.handle).revision();
}

const BoxTree& Compound::tree() const {
  if (changesSeen == changes) return boxes;
  for (Watched& child : watched) {
    const Box ownBox = ownBoxOf(placedChildren[child.index].shape);
    if (ownBox == child.ownBox) continue;
    boxes.refit(child.index, checkedBoxOf(placedChildren[child.index]));
    child.ownBox = ownBox;
  }
  changesSeen = changes;
  return boxes;
}

}  // namespace hitmask
