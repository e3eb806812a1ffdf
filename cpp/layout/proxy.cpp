#include "layout/proxy.hpp"

namespace hitmask {
namespace {

bool isThin(const Box& core, double radius) {
  return radius == 0 && lesser(core.size().x, core.size().y) == 0;
}

}  // namespace

std::uintptr_t Proxy::kindOf(const Item& item) {
  const SlabShape* shape = item.slabShape;
  if (shape == nullptr) return circleKind;
  // A shape that several items share is a closer proxy for them than its core.
  if (shape->core.isEmpty() || (shape->itemCount >= 4 && !shape->isBox)) return reinterpret_cast<std::uintptr_t>(shape);
  if (shape->coreRadius > 0) return roundKind;
  return isThin(shape->core, 0) ? thinKind : boxKind;
}

Proxy::Proxy(const Item& only, const Sides& sides) : item(only), lastValue(only.value), kind(kindOf(only)) {
  if (item.slabShape == nullptr) return;
  item.radius = item.slabShape->coreRadius;
  core = item.slabShape->core.shifted({0, sides.restHeightOf(item) - item.baseline});
}

void Proxy::include(const Proxy& other) {
  if (kind != other.kind || item.baseline != other.item.baseline) kind = mixed;
  isCore |= other.isCore || item.slabShape != other.item.slabShape;
  item.value = lesser(item.value, other.item.value);
  item.radius = lesser(item.radius, other.item.radius);
  lastValue = greater(lastValue, other.lastValue);
  core = core & other.core;
}

Box Proxy::box() const {
  if (kind == mixed) return {};
  if (!isCore) return item.box();
  // A line is kept a little clear of other shapes, so it cannot stand in for shapes that may touch them.
  if (core.isEmpty() || (kind != thinKind && isThin(core, item.radius))) return {};
  return core.grown(Vec(item.radius));
}

[[gnu::always_inline]] Outline Proxy::outline(Slab& scratch) const {
  Outline made = item.outlineAt(0);
  if (!isCore) return made;
  scratch = {core.min.x, core.max.x, Vec(core.min.y), Vec(core.max.y), item.radius};
  made.box = scratch.box().shifted(made.position);
  made.slabs = {&scratch, 1};
  made.cover = nullptr;
  return made;
}

}  // namespace hitmask
