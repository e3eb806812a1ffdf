#pragma once

#include "3d/narrowphase/minkowski_difference.hpp"

namespace hitmask::dim3 {

/// Gilbert, Johnson and Keerthi's algorithm (1988): a simplex in a difference, which closes in on the origin.
class Gjk {
 public:
  using Vertex = Difference::Vertex;

  /// Starts with one vertex, from a guess at the direction from a to b.
  Gjk(const Difference& given, Vec guess);
  /// Starts with those corners of a and of b, which may be any numbers. There is at least one pair.
  Gjk(const Difference& given, std::span<const std::array<int, 2>> corners);

  /// Goes on until it knows the distance, or that this is at least `far` or under `near`.
  void run(double far = infinity, double near = -infinity);

  const Difference& difference;
  /// Four hold the origin.
  std::array<Vertex, 4> vertices;
  int count = 1;
  /// From the origin to the simplex, which is at least the distance between the cores.
  double distance = 0;
  /// The square of how far the origin is within a simplex of four.
  double squaredDepth = 0;
  /// The widest gap found between the cores, which is at most their distance, and its unit normal from a to b.
  double gap = -infinity;
  Vec normal{1, 0, 0};

  /// The nearest points of the cores, with b's shift. If they meet, one point in both.
  std::pair<Vec, Vec> points() const;

 private:
  /// Takes in a vertex, and keeps the part of the simplex that is nearest the origin.
  void add(const Vertex& vertex);

  void aim(Vec way);

  /// From the origin to the simplex. It is of no set length, so that the next vertex need not wait for a square root.
  Vec towards{1, 0, 0};
};

}  // namespace hitmask::dim3
