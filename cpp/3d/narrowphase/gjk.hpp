#pragma once

#include "3d/narrowphase/minkowski_difference.hpp"

namespace hitmask::dim3 {

/// The GJK distance algorithm (Gilbert, Johnson and Keerthi, 1988): a simplex in the Minkowski difference of two cores
/// closes in on the origin. `gap` and `distance` bound the distance between the cores from below and above.
class Gjk {
 public:
  using Vertex = MinkowskiDifference::Vertex;

  /// Starts with one vertex, from a guess at the direction from a to b.
  Gjk(const MinkowskiDifference& given, Vec guess);
  /// Warm-starts from at least one pair of vertex indices into a and b. Indices past the end wrap around.
  Gjk(const MinkowskiDifference& given, std::span<const std::array<int, 2>> corners);

  /// Iterates until the distance has converged, or is known to be at least `far` or under `near`.
  void run(double far = infinity, double near = -infinity);

  const MinkowskiDifference& difference;
  /// The simplex. It has four vertices only if it contains the origin.
  std::array<Vertex, 4> vertices;
  int count = 1;
  /// From the origin to the simplex: an upper bound on the distance between the cores.
  double distance = 0;
  /// If the simplex is a tetrahedron, the squared distance from the origin to its nearest face.
  double squaredDepth = 0;
  /// The widest gap found between the cores (a lower bound on their distance), and its unit normal from a to b.
  double gap = -infinity;
  Vec normal{1, 0, 0};

  /// The closest points on the cores of a and of the shifted b. If the cores overlap, a point in both.
  std::pair<Vec, Vec> points() const;

 private:
  /// Adds a vertex, and reduces the simplex to its feature closest to the origin.
  void add(const Vertex& vertex);

  void setDirection(Vec way);

  /// The search direction, from the origin to the simplex. Not normalised, so that the next support query need not wait
  /// for a square root.
  Vec towards{1, 0, 0};
};

}  // namespace hitmask::dim3
