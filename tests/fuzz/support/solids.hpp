#pragma once

#include "3d/narrowphase/cast.hpp"
#include "3d/shape/shape.hpp"
#include "fuzz/support/harness.hpp"
#include "fuzz/support/holder.hpp"

namespace hitmask::fuzzing {

/// Builds 3D shapes from fuzz input. Each method may unwind with an error, as the public API would.
class Solids : Holder<dim3::Shape> {
 public:
  explicit Solids(Input& given) : input(given) {}

  dim3::Shape hull();
  dim3::Shape mesh();
  dim3::Quaternion quaternion();
  dim3::PlacedShape placed(dim3::Shape (Solids::*make)() = &Solids::any);
  dim3::Travel travel();

 private:
  Vector<Vec3> points(int most);
  dim3::Shape any();
  dim3::Shape compound();

  Input& input;
  int depth = 0;
};

}  // namespace hitmask::fuzzing
