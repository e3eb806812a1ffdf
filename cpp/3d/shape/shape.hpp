#pragma once

#include <cstdint>

#include "3d/geometry/hull.hpp"
#include "3d/geometry/placement.hpp"
#include "3d/shape/mesh.hpp"
#include "base/registry.hpp"
#include "shared/compound_base.hpp"

namespace hitmask::dim3 {

enum class Kind : std::uint8_t { sphere, box, capsule, convex, mesh, compound };

/// A small value that describes a shape. The larger kinds keep their data in a registry.
struct Shape {
  Kind kind = Kind::sphere;
  int handle = 0;
  /// The arguments of the public API's function for this kind. A sphere has a centre and a radius; a box, min, max and
  /// a quaternion; a capsule, two ends and a radius.
  std::array<double, 10> numbers{};

  Vec vecAt(int at) const { return {numbers[at], numbers[at + 1], numbers[at + 2]}; }

  static Shape sphere(Vec centre, double radius) { return {Kind::sphere, 0, {centre.x, centre.y, centre.z, radius}}; }
  static Shape turned(const Box& box, Quaternion turn) {
    return {Kind::box,
            0,
            {box.min.x, box.min.y, box.min.z, box.max.x, box.max.y, box.max.z, turn.x, turn.y, turn.z, turn.w}};
  }
  static Shape upright(const Box& box) { return turned(box, {0, 0, 0, 1}); }
};

class ShapeView;

struct PlacedShape {
  using Point = Vec;
  using View = ShapeView;

  Shape shape;
  Placement placement;
  /// For a shape that a search has reached within a compound: the outermost compound's child that holds it.
  int part = -1;

  PlacedShape movedBy(Vec shift) const { return {shape, placement.movedBy(shift)}; }
};

using Compound = CompoundBase<PlacedShape>;

/// The data behind shape handles. Entries are reference-counted.
inline Registry<Hull> hulls;
inline Registry<Mesh> meshes;
inline Registry<Compound> compounds;

// What a compound needs to know of its children: see shared/compound_base.hpp.
inline bool canChange(const Shape& shape) {
  return shape.kind == Kind::compound;
}
const Compound* compoundIn(const Shape& shape);
Revision revisionOf(const Shape& shape);
Editable* editableOf(const Shape& shape);
Box checkedBoxOf(const PlacedShape& child);
/// Reference counting for a shape's data. Both do nothing for kinds without a handle.
void retainData(const Shape& shape);
void releaseData(const Shape& shape);

}  // namespace hitmask::dim3
