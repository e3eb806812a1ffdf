#pragma once

#include "3d/geometry/quickhull.hpp"

namespace hitmask::dim3 {

/// The convex hull of some points, prepared for queries. It may be flat.
class Hull {
 public:
  struct Edge {
    std::array<int, 2> ends;
    std::array<int, 2> planes;
  };

  Hull() = default;
  /// Of at least one point.
  explicit Hull(std::span<const Vec> points);

  /// From 0 to 1 on each axis. Bits 0 to 2 of a vertex's index are its coordinates.
  static const Hull& cube();

  Vector<Vec> vertices;
  /// These three are empty if it is flat. Triangles that lie in one plane share it, and have no edge between them.
  Vector<HullTriangles::Triangle> triangles;
  Vector<Plane> planes;
  Vector<Edge> edges;
  Box box;
  double volume = 0;
  /// A point inside it, and the radii of spheres about that: one around it, and one within it.
  Vec centre{0};
  double outer = 0;
  double inner = 0;

  bool isSolid() const { return !triangles.empty(); }
  /// Without those that lie within an edge or a face.
  Vector<Vec> corners() const;

  /// The vertex that is farthest in the direction.
  [[gnu::always_inline]] int farthest(Vec direction) const {
    if (vertices.size() <= maxScanned) return placeIn(highestOf(pairs, direction));
    return seeds.empty() ? scan(direction) : climb(direction);
  }

  /// Four vertices, counted from the centre: all x, all y and all z. Past the last vertex, the last ones repeat.
  [[gnu::always_inline]] std::array<simd::F32x4, 3> fourFrom(std::size_t first) const {
    using simd::F64x2, simd::load, simd::narrow;
    const Pair &low = pairs[first / 2], &high = pairs[std::min(first / 2 + 1, pairs.size() - 1)];
    const auto along = [&](std::size_t axis) {
      return narrow(load<F64x2>(&low[2 * axis]), load<F64x2>(&high[2 * axis]));
    };
    return {along(0), along(1), along(2)};
  }

  /// Reads from each cache line of a small hull, and returns a number that means nothing.
  double fetch() const {
    double sum = vertices.front().x + vertices[vertices.size() / 2].y + vertices.back().z;
    for (std::size_t i = 0; i < std::min<std::size_t>(pairs.size(), 8); i++) sum += pairs[i][0];
    return sum;
  }

  /// See base/memory.hpp.
  void keep();
  std::size_t bytes() const;

 private:
  static constexpr int maxScanned = 32;
  static constexpr int cellsPerSide = 4;

  /// Two vertices, counted from the centre: both x, both y, both z, and as integers, their places.
  using Pair = std::array<double, 8>;
  using Bits = std::uint64_t __attribute__((vector_size(16)));

  /// Of up to 32 vertices. A vertex's place among them replaces the lowest bits of its height, so that one maximum
  /// finds both.
  [[gnu::always_inline]] static double highestOf(std::span<const Pair> some, Vec direction) {
    using simd::as, simd::F64x2, simd::load;
    F64x2 highest{-infinity, -infinity};
    for (const Pair& pair : some) {
      const F64x2 heights = load<F64x2>(pair.data()) * direction.x + load<F64x2>(&pair[2]) * direction.y +
                            load<F64x2>(&pair[4]) * direction.z;
      const auto placed = (as<Bits>(heights) >> 5 << 5) | load<Bits>(&pair[6]);
      highest = simd::greater(highest, as<F64x2>(placed));
    }
    return greater(highest[0], highest[1]);
  }
  static int placeIn(double height) { return static_cast<int>(std::bit_cast<std::uint64_t>(height) & 31); }

  void findPlanes();
  void prepareClimbing();
  int scan(Vec direction) const;
  int climb(Vec direction) const;
  int climb(Vec direction, int from) const;

  Vector<Pair> pairs;
  /// For a large hull that is not thin: a vertex to start from, for each cell of a cube of directions.
  Vector<int> seeds;
  /// The neighbours of each vertex, and where each one's begin.
  Vector<int> neighbours;
  Vector<int> firstNeighbours;
};

}  // namespace hitmask::dim3
