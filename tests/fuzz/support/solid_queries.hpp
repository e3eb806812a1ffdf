#pragma once

#include "fuzz/support/solids.hpp"

namespace hitmask::fuzzing {

/// One of the 3D queries or fits on the shape, with a second shape if it takes one.
void checkSolid(Input& input, Solids& solids, const dim3::PlacedShape& a);

}  // namespace hitmask::fuzzing
