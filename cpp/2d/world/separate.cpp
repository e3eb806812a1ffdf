#include "2d/world/separate.hpp"

#include "2d/query/contact.hpp"
#include "2d/shape/store.hpp"
#include "2d/world/shaping.hpp"

namespace hitmask {
namespace {

/// The compound in use. An unwound call leaves it to the next.
Shape scratch;

Vec pushOf(const std::optional<Contact>& found) {
  return found ? found->normal * found->depth : Vec(0);
}

/// Pushes from several bodies must not add up, so they are taken as one compound.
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
    // That way leads into others, so they count too.
    reach = 2 * greater(reach, largest(push));
    const std::size_t before = around.size();
    around = query.near(safeBoxOf(shape).grown(Vec(reach)));
    if (around.size() == before) return push;
  }
}

}  // namespace hitmask
