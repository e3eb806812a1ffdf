// Fuzzes each 3D query with open and closed meshes.
#include "fuzz/support/solid_queries.hpp"

namespace hitmask::fuzzing {

void fuzz(Input& input) {
  Solids solids(input);
  checkSolid(input, solids, input.rarely(4) ? solids.placed() : solids.placed(&Solids::mesh));
}

}  // namespace hitmask::fuzzing
