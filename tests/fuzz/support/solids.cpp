#include "fuzz/support/solids.hpp"
#include "2d/geometry/placement.hpp"
#include "math/exact.hpp"

namespace hitmask::fuzzing {

using dim3::Kind, dim3::PlacedShape, dim3::Quaternion, dim3::Shape;

Vector<Vec3> Solids::points(int most) {
  Vector<Vec3> list(input.whole(1, input.rarely(4) ? most : 6));
  // Random points seldom make a large hull, so some lists go round a cylinder or a cone.
  const int taper = list.size() > 6 ? input.whole(-1, 1) : -1;
  const Vec3 radii = taper < 0 ? Vec3(0) : input.vec3();
  trace('[');
  for (int i = 0; i < std::ssize(list); i++) {
    const int layer = i % 2, turns = i / 2;
    const Vec3 onRim(toVec(direction(turns)) * (1.0 - layer * taper), layer);
    trace(list[i] = taper < 0 ? input.vec3() : radii * onRim, ", ");
  }
  trace(']');
  return list;
}

Shape Solids::hull() {
  trace("convex(");
  const Shape made = hold({Kind::convex, store::add(dim3::hulls, dim3::Hull(points(input.rarely(8) ? 300 : 80)))});
  trace(')');
  return made;
}

// Random triangles seldom form a closed surface, so most meshes start from the faces of a hull.
Shape Solids::mesh() {
  trace("mesh(");
  Vector<Vec3> vertices = points(12);
  Vector<dim3::Triangle> triangles;
  const dim3::HullTriangles built = input.rarely(4) ? dim3::HullTriangles() : dim3::quickhull(vertices);
  for (const auto& [corners, _] : built.triangles) {
    const auto indexOf = [&](int corner) {
      return static_cast<int>(std::ranges::find(vertices, built.vertices[corner], withoutUnderflow<Vec3>) -
                              vertices.begin());
    };
    triangles.push_back({indexOf(corners[0]), indexOf(corners[1]), indexOf(corners[2])});
  }
  const auto index = [&] { return input.whole(0, static_cast<int>(vertices.size()) - 1); };
  for (int left = triangles.empty() || input.rarely(4) ? input.whole(0, 8) : 0; left > 0; left--)
    triangles.push_back({index(), index(), index()});
  trace(".flat(), [");
  for (const auto [a, b, c] : triangles) trace(a, ", ", b, ", ", c, ", ");
  // An open mesh declared solid has no inside that all queries agree on, so only wild inputs may declare one.
  const std::optional<bool> solid = input.rarely(4) ? std::optional(!input.isTame && input.flag()) : std::nullopt;
  trace("], { solid: ", solid ? (*solid ? "true" : "false") : "undefined", " })");
  return hold({Kind::mesh, store::add(dim3::meshes, dim3::Mesh(std::move(vertices), std::move(triangles), solid))});
}

Shape Solids::compound() {
  const Shape made = hold({Kind::compound, store::add(dim3::compounds, dim3::Compound())});
  trace("compound([");
  depth++;
  for (int left = input.whole(0, 3); left > 0; left--) {
    const PlacedShape child = placed();
    store::get(dim3::compounds, made.handle).add(child);
    trace(", ");
  }
  depth--;
  store::get(dim3::compounds, made.handle).finish();
  trace("])");
  return made;
}

Quaternion Solids::quaternion() {
  Quaternion turn = input.flag() ? Quaternion{input.vec3(), input.number()} : Quaternion(0);
  if (turn == Quaternion(0)) turn.w = 1;
  trace('[', Vec(turn), ", ", turn.z, ", ", turn.w, ']');
  return turn;
}

Shape Solids::any() {
  const Kind kind = input.upTo(depth < 2 ? Kind::compound : Kind::mesh);
  if (kind == Kind::convex) return hull();
  if (kind == Kind::mesh) return mesh();
  if (kind == Kind::compound) return compound();
  const Vec3 from = input.vec3(), to = kind == Kind::sphere ? from : input.vec3();
  if (kind == Kind::box) {
    const dim3::Box box{lesser(from, to), greater(from, to)};
    trace("box(", box.min, ", ", box.max, ", ");
    const Quaternion turn = quaternion();
    trace(')');
    return Shape::turned(box, turn);
  }
  const double radius = input.length();
  trace("capsule(", from, ", ", to, ", ", radius, ')');
  return kind == Kind::sphere ? Shape::sphere(from, radius)
                              : Shape{kind, 0, {from.x, from.y, from.z, to.x, to.y, to.z, radius}};
}

PlacedShape Solids::placed(Shape (Solids::*make)()) {
  trace("{ shape: ");
  PlacedShape made{(this->*make)()};
  if (input.rarely(8)) {
    const dim3::Linear linear{input.vec3(), input.vec3(), input.vec3()};
    made.placement = dim3::Placement::from(linear, input.vec3());
    trace(", ...matrix(", linear[0], ", ", linear[1], ", ", linear[2], ", ", made.placement.anchor, ')');
  } else if (input.flag()) {
    const Vec3 position = input.vec3(), scale = input.rarely(3) ? input.vec3() : Vec3(input.positive());
    trace(", position: ", position, ", scale: ", scale, ", quaternion: ");
    made.placement = dim3::Placement::from(position, quaternion(), scale);
  }
  trace(" }\n");
  if (!made.placement.isWithinLimits()) unwindCall(Status::placementOutOfRange);
  return made;
}

dim3::Travel Solids::travel() {
  const dim3::Travel made{input.vec3(), input.rarely(4) ? input.vec3() : Vec3(0)};
  trace("motion(", made.shift, ", ", made.turn, ")\n");
  return made;
}

}  // namespace hitmask::fuzzing
