#pragma once

#include "fuzz/support/harness.hpp"
#include "fuzz/support/holder.hpp"
#include "3d/narrowphase/cast.hpp"
#include "3d/shape/shape.hpp"

namespace hitmask::fuzzing {

/// Makes 3D shapes. Each function may be refused, as the public one would.
class Solids : Holder<space::Shape> {
 public:
  explicit Solids(Input& given) : input(given) {}

  space::Shape hull();
  space::Shape mesh();
  space::Quaternion quaternion();
  space::PlacedShape placed(space::Shape (Solids::*make)() = &Solids::any);
  space::Travel travel();

 private:
  Vector<Vec3> points(int most);
  space::Shape any();
  space::Shape compound();

  Input& input;
  int depth = 0;
};

}  // namespace hitmask::fuzzing
