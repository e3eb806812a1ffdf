#include "2d/world/debug_view.hpp"

#include "2d/query/contact.hpp"

namespace hitmask {
namespace {

Convex boundOf(const Bodies& bodies, int index) {
  const BodyExtras* extras = bodies.details(index).extras.get();
  if (extras == nullptr || extras->bound.count == 0) return Convex::around(bodies.boxes()[index]);
  const Linear turn = rotationBy(bodies[index].rotation);
  Convex bound;
  bound.count = extras->bound.count;
  bound.rounding.radius = extras->bound.radius;
  for (int i = 0; i < bound.count; i++) bound.corners[i] = bodies[index].position + turn * extras->bound.corner(i);
  return bound;
}

/// Draws each contact as a dot at its point, and a line along its normal as long as its penetration depth.
class ContactDrawer final : public PairSink {
 public:
  ContactDrawer(const Bodies& all, Path& target) : bodies(all), path(target) {}

  void take(std::span<IndexPair> pairs) override {
    for (const auto [a, b] : pairs) {
      if ((bodies.marks[a] & bodies.marks[b] & Bodies::isStatic) != 0 || !bodies[a].accepts(bodies[b])) continue;
      const std::optional<Contact> found = contact(bodies.placed(std::min(a, b)), bodies.placed(std::max(a, b)));
      if (!found) continue;
      path.addOutline({found->point, found->point + found->normal * found->depth});
      path.add(PathStep::paintLine);
      path.add(PathStep::dot, {found->point});
    }
  }

 private:
  const Bodies& bodies;
  Path& path;
};

}  // namespace

Path pathOf(const World& world, Overlay overlay) {
  const Bodies& bodies = world.bodies;
  const Boxes boxes = bodies.boxes();
  const Vector<int> all = everyIndex(boxes.size());
  Path path;
  if (overlay == Overlay::contacts) {
    ContactDrawer drawer(bodies, path);
    PairBatch batch(drawer);
    PairGrid(boxes, all).addOwnPairs(boxes, batch);
    batch.flush();
    return path;
  }
  if (overlay == Overlay::index) {
    for (const Box& cell : PairIndex(world.indexKind, boxes, all).cells(boxes)) path.addOutline(Convex::around(cell));
  }
  for (const int index : all) {
    if (boxes[index].isEmpty()) continue;
    if (overlay == Overlay::shapes) path.addShape(bodies.placed(index));
    if (overlay == Overlay::bounds) path.addOutline(boundOf(bodies, index));
  }
  if (overlay != Overlay::shapes && !path.numbers.empty()) path.add(PathStep::paintLine);
  return path;
}

}  // namespace hitmask
