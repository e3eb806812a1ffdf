#pragma once

#include "3d/geometry/quickhull.hpp"

namespace hitmask::dim3 {

/// The convex hull of a point set, with what support queries, SAT and clipping need. It may be flat.
class Hull {
 public:
  /// A hull of up to this many vertices finds a support vertex by trying them all.
  static constexpr int maxScanned = 32;

  /// Four vertices in float32, as their xs, ys and zs.
  using Quad = std::array<std::array<float, 4>, 3>;

  struct Edge {
    std::array<int, 2> ends;
    std::array<int, 2> planes;
  };

  Hull() = default;
  /// Needs at least one point.
  explicit Hull(std::span<const Vec> points);

  /// The unit cube, from 0 to 1 on each axis. Bits 0 to 2 of a vertex's index are its coordinates.
  static const Hull& cube();

  Vector<Vec> vertices;
  /// These three lists are empty for a flat hull. Coplanar triangles share a plane, with no edge between them.
  Vector<HullTriangles::Triangle> triangles;
  Vector<Plane> planes;
  Vector<Edge> edges;
  Box box;
  double volume = 0;
  /// An interior point, and the radii of two spheres about it: `outer` encloses the hull, and `inner` fits inside.
  Vec centre{0};
  double outer = 0;
  double inner = 0;
  /// The vertices of a small solid hull, relative to `centre` and in units of `outer`. The last repeats to fill
  /// at least two quads.
  Vector<Quad> quads;

  bool isSolid() const { return !triangles.empty(); }
  /// The vertices, except those in the interior of an edge or a face.
  Vector<Vec> corners() const;

  /// The index of the support vertex in the direction.
  [[gnu::always_inline]] int farthest(Vec direction) const {
    if (vertices.size() <= maxScanned) return indexIn(maxProjection(pairs, direction));
    return seeds.empty() ? scan(direction) : climb(direction);
  }

  /// Loads a small hull into the cache by reading from each of its cache lines. The result is meaningless.
  double prefetch() const {
    double sum = vertices.front().x + vertices[vertices.size() / 2].y + vertices.back().z;
    for (std::size_t i = 0; i < std::min<std::size_t>(pairs.size(), 8); i++) sum += pairs[i][0];
    return sum;
  }

  /// Lets the hull's memory outlive an unwound call: see base/memory.hpp.
  void keep();
  std::size_t bytes() const;

 private:
  static constexpr int cellsPerSide = 4;

  /// Two vertices relative to `centre`, laid out for SIMD: both x, both y, both z, and then the integer bits of both
  /// indices modulo maxScanned.
  using Pair = std::array<double, 8>;
  using Bits = std::uint64_t __attribute__((vector_size(16)));

  /// The largest projection of up to 32 vertices. Each vertex's index replaces the low five bits of its projection, so
  /// that one maximum finds both; indexIn() extracts the index.
  [[gnu::always_inline]] static double maxProjection(std::span<const Pair> some, Vec direction) {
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
  static int indexIn(double height) { return static_cast<int>(std::bit_cast<std::uint64_t>(height) & 31); }

  void findPlanes();
  void prepareQuads();
  void prepareClimbing();
  int scan(Vec direction) const;
  int climb(Vec direction) const;
  int climb(Vec direction, int from) const;

  Vector<Pair> pairs;
  /// Where hill climbing starts, for each cell of a cube map of directions. Empty for a small or very thin hull.
  Vector<int> seeds;
  /// Vertex adjacency: the neighbours of vertex i start at neighbours[firstNeighbours[i]].
  Vector<int> neighbours;
  Vector<int> firstNeighbours;
};

}  // namespace hitmask::dim3
