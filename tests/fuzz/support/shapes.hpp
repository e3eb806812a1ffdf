#pragma once

#include "2d/query/cast.hpp"
#include "2d/shape/store.hpp"
#include "fuzz/support/harness.hpp"
#include "fuzz/support/holder.hpp"

namespace hitmask::fuzzing {

/// Builds 2D shapes from fuzz input. Each method may unwind with an error, as the public API would.
class Shapes : Holder<Shape> {
 public:
  explicit Shapes(Input& given) : input(given) {}

  Vector<Vec> points(int most);
  Shape polygon();
  Shape mask();
  Pose pose();
  PlacedShape placed(Shape (Shapes::*make)() = &Shapes::any);
  Travel travel();

 private:
  Shape any();
  Shape tilemap();
  Shape compound();

  Input& input;
  int depth = 0;
};

}  // namespace hitmask::fuzzing
