#include "3d/geometry/hull.hpp"

/// Support-vertex searches for hulls with more than Hull::maxScanned vertices.
namespace hitmask::dim3 {

int Hull::scan(Vec direction) const {
  constexpr std::size_t block = maxScanned / 2;
  double most = -infinity;
  int best = 0;
  for (std::size_t first = 0; first < pairs.size(); first += block) {
    const double height = maxProjection({&pairs[first], std::min(block, pairs.size() - first)}, direction);
    if (height > most) std::tie(most, best) = std::pair(height, static_cast<int>(2 * first) + indexIn(height));
  }
  return best;
}

int Hull::climb(Vec direction) const {
  const Vec sizes = magnitudes(direction);
  const int axis = sizes.x >= greater(sizes.y, sizes.z) ? 0 : (sizes.y >= sizes.z ? 1 : 2);
  const std::array<double, 5> parts{direction.x, direction.y, direction.z, direction.x, direction.y};
  const simd::F64x2 across =
      (simd::load<simd::F64x2>(&parts[axis + 1]) / std::abs(parts[axis]) + 1) * (cellsPerSide / 2.0);
  const simd::I32x4 cell = clampToInts(simd::floor(across), simd::F64x2{}, simd::F64x2{} + (cellsPerSide - 1));
  const int face = 2 * axis + static_cast<int>(parts[axis] < 0);
  return climb(direction, seeds[(face * cellsPerSide + cell[0]) * cellsPerSide + cell[2]]);
}

// Hill climbing. It compares edge vectors rather than projections: the projections of two vertices a rounding error
// apart would tie, and stop the climb early.
int Hull::climb(Vec direction, int from) const {
  const Vec* vertexAt = vertices.data();
  for (std::size_t steps = 0; steps < vertices.size(); steps++) {
    const Vec here = vertexAt[from];
    const int before = from;
    double most = 0;
    for (const int neighbour :
         std::span(&neighbours[firstNeighbours[before]], neighbours.data() + firstNeighbours[before + 1])) {
      const double gain = dot(vertexAt[neighbour] - here, direction);
      from = gain > most ? neighbour : from;
      most = greater(most, gain);
    }
    if (from == before) break;
  }
  return from;
}

}  // namespace hitmask::dim3
