#pragma once

#include "fuzz/support/solids.hpp"

namespace hitmask::fuzzing {

/// Checks one 3D query or fit, chosen by the input, on the shape. Makes a second shape if the query needs one.
void checkSolid(Input& input, Solids& solids, const dim3::PlacedShape& a);

}  // namespace hitmask::fuzzing
