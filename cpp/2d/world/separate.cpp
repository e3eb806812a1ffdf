#include "2d/world/separate.hpp"

#include "2d/query/contact.hpp"
#include "2d/shape/store.hpp"
#include "2d/world/shape_proxy.hpp"

namespace hitmask {
namespace {

/// The temporary compound of pushOutOfAll(). It is global so that the next call can release it if this one is unwound.
Shape scratch;

Vec pushOf(const std::optional<Contact>& found) {
  return found ? found->normal * found->depth : Vec(0);
}

/// Treats the bodies as one compound, since adding up a push out of each would overshoot.
Vec pushOutOfAll(const Bodies& bodies, std::span<const int> indices, const PlacedShape& shape) {
  if (indices.size() == 1) return pushOf(contact(bodies.placed(indices[0]), shape));
  releaseData(std::exchange(scratch, {Kind::compound, store::add(store::compounds, Compound())}));
  Compound& all = store::get(store::compounds, scratch.handle);
  const Vec origin = shape.placement.anchor;
  for (const int index : indices) {
    PlacedShape child = bodies.placed(index);
    child.placement.anchor -= origin;
    all.add(child);
  }
  all.finish();
  const Vec push = pushOf(contact({scratch, Placement::shift(origin)}, shape));
  releaseData(std::exchange(scratch, {}));
  return push;
}

}  // namespace

Vec pushOut(WorldQuery& query, const PlacedShape& shape) {
  Vector<int> around = query.overlapping(shape);
  if (around.empty()) return Vec(0);
  for (double reach = 0;;) {
    const Vec push = pushOutOfAll(query.bodies, around, shape);
    if (query.overlapping(shape.movedBy(push)).empty()) return push;
    // The push ends inside other bodies, so retry with all the bodies in a wider area.
    reach = 2 * greater(reach, largest(push));
    const std::size_t before = around.size();
    around = query.near(safeBoxOf(shape).grown(Vec(reach)));
    if (around.size() == before) return push;
  }
}

}  // namespace hitmask
