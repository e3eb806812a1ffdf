#include "3d/narrowphase/quick_epa.hpp"

namespace hitmask::dim3 {
namespace {

using simd::as, simd::F64x2, simd::load;
using U64x2 = std::uint64_t __attribute__((vector_size(16)));

/// A set of points fits in 32 bits, and a set of faces in 64.
constexpr int maxPoints = 32;
constexpr int maxFaces = 64;
/// A face of at least this doubled area, as a fraction of the polytope's squared size, has a plane that is good to
/// about `precision` of that size.
constexpr double minArea = 1e-4;
constexpr double precision = 1e-12;

/// A closed surface whose triangles all face away from the origin. Such a surface surrounds the origin even if rounding
/// has left it not quite convex, so its nearest plane bounds the penetration depth from below.
class SmallPolytope {
 public:
  /// False if a face is unreliable.
  bool start(const std::array<Vec, 4>& corners) {
    for (const Vec corner : corners) keep(corner);
    if (dot(cross(points[1] - points[0], points[2] - points[0]), points[3] - points[0]) > 0)
      std::swap(points[1], points[2]);
    static constexpr std::array<Corners, 4> faces{{{0, 1, 2}, {1, 0, 3}, {2, 1, 3}, {0, 2, 3}}};
    return addFaces(faces);
  }

  /// Each face's index replaces the low bits of its distance, so that one minimum finds both.
  int nearestFace() const {
    F64x2 least{infinity, infinity};
    U64x2 indices{0, 1};
    for (int face = 0; face < faceCount; face += 2, indices += 2)
      least = simd::lesser(least, as<F64x2>((load<U64x2>(&distances[face]) & ~std::uint64_t{maxFaces - 1}) | indices));
    return static_cast<int>(as<std::uint64_t>(lesser(least[0], least[1])) % maxFaces);
  }

  Plane planeOf(int face) const { return {{normals[0][face], normals[1][face], normals[2][face]}, distances[face]}; }
  double tolerance() const { return precision * size; }

  /// Replaces the faces that the point sees by a cone from their horizon. False if that is unreliable, or has no room.
  bool addPoint(Vec point) {
    if (pointCount == maxPoints) return false;
    const std::uint64_t seen = facesSeenFrom(point);
    std::array<Corners, std::size_t{3} * maxFaces> cone;
    unsigned count = 0, horizonPoints = 0;
    const auto addIfOnHorizon = [&](int from, int to) {
      const auto isOnHorizon = static_cast<unsigned>(~seen >> faceWithEdge[to][from] & 1);
      cone[count] = {from, to, pointCount};
      count += isOnHorizon;
      horizonPoints |= isOnHorizon << from;
    };
    for (std::uint64_t rest = seen; rest != 0; rest &= rest - 1) {
      const auto& [a, b, c] = cornersOf[std::countr_zero(rest)];
      addIfOnHorizon(a, b);
      addIfOnHorizon(b, c);
      addIfOnHorizon(c, a);
    }
    // The horizon must not touch itself. The cone must fill the freed slots and two more, so that there are no gaps.
    if (std::cmp_not_equal(count, std::popcount(horizonPoints)) || std::cmp_not_equal(count, std::popcount(seen) + 2))
      return false;
    freeSlots |= seen;
    keep(point);
    return addFaces({cone.data(), count});
  }

 private:
  /// Counter-clockwise from outside.
  using Corners = std::array<int, 3>;

  void keep(Vec point) {
    points[pointCount++] = point;
    size = greater(size, largest(point));
  }

  std::uint64_t facesSeenFrom(Vec point) const {
    U64x2 seen{}, bits{1, 2};
    for (int face = 0; face < faceCount; face += 2, bits <<= 2) {
      const auto along = [&](int axis) { return load<F64x2>(&normals[axis][face]) * point[axis]; };
      seen |= bits & as<U64x2>(along(0) + along(1) + along(2) > load<F64x2>(&distances[face]) + tolerance() / 2);
    }
    return seen[0] | seen[1];
  }

  bool addFaces(std::span<const Corners> faces) {
    bool areReliable = true;
    for (const auto& [a, b, c] : faces) {
      const int face = std::countr_zero(freeSlots);
      freeSlots &= freeSlots - 1;
      const Vec apex = points[c], across = cross(points[a] - apex, points[b] - apex);
      const double area = glm::length(across);
      const Vec normal = across * (1 / area);
      cornersOf[face] = {a, b, c};
      faceWithEdge[a][b] = faceWithEdge[b][c] = faceWithEdge[c][a] = static_cast<std::uint8_t>(face);
      normals[0][face] = normal.x;
      normals[1][face] = normal.y;
      normals[2][face] = normal.z;
      distances[face] = dot(normal, apex);
      areReliable = areReliable && area > minArea * size * size && distances[face] > tolerance();
    }
    faceCount = 2 * pointCount - 4;
    return areReliable;
  }

  int pointCount = 0;
  int faceCount = 0;
  /// The largest coordinate of any point.
  double size = 0;
  std::uint64_t freeSlots = ~std::uint64_t{0};
  std::array<Vec, maxPoints> points;
  std::array<Corners, maxFaces> cornersOf;
  /// Indexed by the points at the start and the end of an edge.
  std::array<std::array<std::uint8_t, maxPoints>, maxPoints> faceWithEdge;
  /// The planes of the faces: the x, y and z of their unit normals, and their distances from the origin.
  std::array<std::array<double, maxFaces>, 3> normals;
  std::array<double, maxFaces> distances;
};

}  // namespace

std::optional<Separation> depthIfClearCut(const MinkowskiDifference& difference, const std::array<Vec, 4>& start) {
  SmallPolytope polytope;
  for (bool isSound = polytope.start(start); isSound;) {
    const Plane nearest = polytope.planeOf(polytope.nearestFace());
    const Vec point = difference.lowestSupport(-nearest.normal).at;
    if (nearest.signedDistance(point) <= polytope.tolerance()) {
      // Dividing makes a normal along an axis exactly that axis.
      const Vec normal = -unit(nearest.normal);
      return Separation{dot(point, normal), normal};
    }
    isSound = polytope.addPoint(point);
  }
  return std::nullopt;
}

}  // namespace hitmask::dim3
