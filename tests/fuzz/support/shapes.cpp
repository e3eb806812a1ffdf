#include "fuzz/support/shapes.hpp"

#include <numbers>
#include "2d/mask/paint.hpp"
#include "2d/shape/tilemap.hpp"

namespace hitmask::fuzzing {

Vector<Vec> Shapes::points(int most) {
  Vector<Vec> list(input.whole(1, input.rarely(4) ? most : 6));
  // Random points seldom make a large hull or a star, so some lists go round an ellipse.
  const double step =
      list.size() > 6 && input.flag() ? input.whole(1, 3) * 2 * std::numbers::pi / double(list.size()) : 0;
  const Vec radii = step > 0 ? input.vec() : Vec(0);
  trace('[');
  for (int i = 0; i < std::ssize(list); i++) {
    // Rounded, so that a ring which goes round twice leaves no slivers thinner than any tolerance.
    const Vec along = glm::round(toVec(direction(i * step)) * 1024.0) / 1024.0;
    trace(list[i] = step > 0 ? radii * along : input.vec(), ", ");
  }
  trace(']');
  return list;
}

Shape Shapes::polygon() {
  Rings rings;
  trace("polygon([");
  do {
    for (const Vec point : points(40)) rings.points.push_back(point);
    rings.closeRing();
    trace(", ");
  } while (input.rarely(4) && rings.count() < 4);
  trace("])");
  return hold({Kind::polygon, store::add(store::polygons, Polygon(std::move(rings)))});
}

Shape Shapes::mask() {
  const int most = input.rarely(4) ? 70 : 6, width = input.whole(0, most), height = input.whole(0, most);
  Mask made(width, height, input.rarely(4) ? input.positive() : 1);
  trace("maskOf(", width, ", ", height, ", ", made.pixelSize());
  for (int left = input.whole(1, 8); left > 0; left--) {
    const Box box{{input.whole(0, width), input.whole(0, height)},
                  {width - input.whole(0, width), height - input.whole(0, height)}};
    fillRect(made, box, Blend::toggle);
    if (!box.isEmpty()) trace(", [", box.min, ", ", box.size(), ']');
  }
  trace(')');
  return hold({Kind::mask, store::add(store::masks, std::move(made))});
}

Shape Shapes::compound() {
  const Shape made = hold({Kind::compound, store::add(store::compounds, Compound())});
  trace("compound([");
  depth++;
  for (int left = input.whole(0, 4); left > 0; left--) {
    const PlacedShape child = placed();
    store::get(store::compounds, made.handle).add(child);
    trace(", ");
  }
  depth--;
  store::get(store::compounds, made.handle).finish();
  trace("])");
  return made;
}

Shape Shapes::tilemap() {
  const glm::ivec2 size(input.whole(1, 5), input.whole(0, 5));
  const Vec tileSize(input.positive(), input.positive());
  if (largest(tileSize * Vec(size)) > maxCoordinate) unwindCall(Status::badArgument);
  OwnedTilemap owned;
  owned.map.reset(new (memory::allocate(sizeof(Tilemap))) Tilemap(size, tileSize, true));
  Tilemap& map = *owned.map;
  const Shape made = hold({Kind::tilemap, store::add(store::tilemaps, std::move(owned))});
  trace("tilemap([");
  for (std::uint32_t& id : map.ids)
    trace(id = static_cast<std::uint32_t>(input.whole(0, 7)) << 29 | input.whole(0, 2), ", ");
  trace("], { columns: ", size.x, ", tileWidth: ", tileSize.x, ", tileHeight: ", tileSize.y);
  trace(", shapes: [null, rect(0, 0, ", tileSize, "), ");
  map.define(1, {Shape::upright({Vec(0), tileSize})});
  depth += 2;
  map.define(2, placed());
  depth -= 2;
  map.finish();
  trace("] })");
  return made;
}

Shape Shapes::any() {
  Shape shape{input.upTo(depth < 2 ? Kind::compound : Kind::mask)};
  if (shape.kind == Kind::polygon) return polygon();
  if (shape.kind == Kind::mask) return mask();
  if (shape.kind == Kind::tilemap) return tilemap();
  if (shape.kind == Kind::compound) return compound();
  if (shape.kind == Kind::polyline) {
    trace("polyline(");
    shape.handle = store::add(store::polylines, Polyline(points(20)));
    trace(", ", shape.numbers[0] = input.length(), ')');
    return hold(shape);
  }
  // Each letter is an argument: any number, a length or an angle.
  constexpr std::array<std::array<std::string_view, 2>, 6> forms{{{"point", "nn"},
                                                                  {"segment", "nnnn"},
                                                                  {"capsule", "nnnnl"},
                                                                  {"circle", "nnl"},
                                                                  {"ellipse", "nnlla"},
                                                                  {"rect", "nnnna"}}};
  const auto [name, letters] = forms[static_cast<int>(shape.kind)];
  trace(name);
  for (std::size_t i = 0; i < letters.size(); i++) {
    shape.numbers[i] = letters[i] == 'n' ? input.number() : (letters[i] == 'l' ? input.length() : input.angle());
    trace(i == 0 ? "(" : ", ", shape.numbers[i]);
  }
  trace(')');
  return shape;
}

Pose Shapes::pose() {
  Pose made{input.vec(), input.angle()};
  if (input.rarely(3)) made.scale = input.flag() ? input.vec() : Vec(input.number());
  if (input.rarely(4)) made.pivot = input.vec();
  trace("...pose(", made.position, ", ", made.rotation, ", ", made.scale, ", ", made.pivot, ')');
  return made;
}

PlacedShape Shapes::placed(Shape (Shapes::*make)()) {
  trace("{ shape: ");
  PlacedShape made{(this->*make)()};
  trace(", ");
  if (input.rarely(8)) {
    const Linear linear{input.vec(), input.vec()};
    made.placement = Placement::from(linear, input.vec());
    trace("...matrix(", linear[0], ", ", linear[1], ", ", made.placement.anchor, ')');
  } else if (input.flag()) {
    made.placement = Placement::from(pose());
  }
  trace(" }\n");
  if (!made.placement.isWithinLimits()) unwindCall(Status::placementOutOfRange);
  return made;
}

Travel Shapes::travel() {
  const Travel made{input.vec(), input.angle()};
  trace("motion(", made.shift, ", ", made.turn, ")\n");
  return made;
}

}  // namespace hitmask::fuzzing
