#include "3d/geometry/quickhull.hpp"

#include "3d/geometry/polytope.hpp"
#include "base/sort_key.hpp"
#include "math/exact.hpp"
#include "shared/planar/hull.hpp"

namespace hitmask::dim3 {
namespace {

/// The index of the point farthest from `origin`, measured after `map` has projected out some directions.
[[gnu::noinline]] int farthestBy(std::span<const Vec> points, Vec origin, const Linear& map) {
  int best = 0;
  double most = -1;
  for (int i = 0; i < std::ssize(points); i++) {
    const double length = squared(map * (points[i] - origin));
    if (length > most) std::tie(best, most) = std::pair(i, length);
  }
  return best;
}

/// The 2D convex hull of coplanar points, in order around its boundary.
[[clang::minsize]] Vector<Vec> rimOf(std::span<const Vec> points, Vec normal) {
  int dropped = 0;
  while (std::abs(normal[dropped]) < largest(normal)) dropped++;
  Vector<hitmask::Vec> projections;
  Vector<SortKey> order;
  for (const Vec point : points) {
    const hitmask::Vec projection = projections.emplace_back(point[(dropped + 1) % 3], point[(dropped + 2) % 3]);
    order.push_back({projection.x, projection.y, static_cast<int>(order.size())});
  }
  sortByKey(order);
  Vector<Vec> rim;
  for (const hitmask::Vec corner : convexHull(projections)) {
    rim.push_back(points[std::lower_bound(order.begin(), order.end(), SortKey{corner.x, corner.y})->index]);
  }
  return rim;
}

/// Builds the hull in its constructor. Each outside point waits in the conflict list of one face that is visible from
/// it, and the farthest point of a list is kept at its head.
class Quickhull {
 public:
  Quickhull(Vector<Vec> points, std::array<int, 4> start)
      : polytope(std::move(points), start), next(polytope.points.size()) {
    lists.resize(4);
    for (int point = 0; point < std::ssize(next); point++) {
      if (std::ranges::find(start, point) == start.end()) assignToFace(point, 0);
    }
    for (int face = 0; face < std::ssize(lists); face++) {
      const int highest = lists[face].first;
      if (highest < 0 || polytope.faces[face].isRemoved) continue;
      const int firstNew = static_cast<int>(lists.size());
      polytope.addPoint(highest, face);
      lists.resize(polytope.faces.size());
      for (const int removed : polytope.replaced) {
        for (int point = lists[removed].first; point >= 0;) {
          const int waiting = std::exchange(point, next[point]);
          if (waiting != highest) assignToFace(waiting, firstNew);
        }
      }
    }
  }

  Polytope polytope;

 private:
  struct ConflictList {
    int first = -1;
    double height = -infinity;
  };

  void assignToFace(int point, int firstFace) {
    const Vec at = polytope.points[point];
    for (int face = firstFace; face < std::ssize(lists); face++) {
      if (!polytope.sees(face, at)) continue;
      const double height = dot(polytope.faces[face].normal, at - polytope.points[polytope.faces[face].corners[0]]);
      ConflictList& list = lists[face];
      next[point] = std::exchange(height > list.height ? list.first : next[list.first], point);
      list.height = greater(list.height, height);
      return;
    }
  }

  Vector<ConflictList> lists;
  Vector<int> next;
};

[[clang::minsize]] HullTriangles trianglesOf(const Polytope& polytope) {
  HullTriangles made;
  Vector<int> vertexOf(polytope.points.size()), triangleOf;
  for (const Polytope::Face& face : polytope.faces) {
    triangleOf.push_back(static_cast<int>(made.triangles.size()));
    if (face.isRemoved) continue;
    made.triangles.push_back({face.corners, face.neighbours});
    for (const int corner : face.corners) vertexOf[corner] = 1;
  }
  for (std::size_t point = 0; point < vertexOf.size(); point++) {
    if (std::exchange(vertexOf[point], static_cast<int>(made.vertices.size())) != 0)
      made.vertices.push_back(polytope.points[point]);
  }
  for (auto& [corners, neighbours] : made.triangles) {
    for (int& corner : corners) corner = vertexOf[corner];
    for (int& neighbour : neighbours) neighbour = triangleOf[neighbour];
  }
  return made;
}

}  // namespace

[[clang::minsize]] HullTriangles quickhull(std::span<const Vec> given) {
  if (given.empty()) return {};
  Vector<Vec> points(given.begin(), given.end());
  for (Vec& point : points) point = withoutUnderflow(point);
  const int a = farthestBy(points, points[0], Linear(1)), b = farthestBy(points, points[a], Linear(1));
  if (points[a] == points[b]) return {{points[a]}};
  const double roundoff = 4 * epsilon * reachOf(boxAround(points));
  const Linear along = basisAbout(safeUnit(points[b] - points[a])),
               aside = glm::transpose(Linear(along[0], along[1], Vec(0)));
  const int c = farthestBy(points, points[a], aside);
  const Vec off = aside * (points[c] - points[a]);
  if (largest(off) <= roundoff) return {{points[std::min(a, b)], points[std::max(a, b)]}};
  const Vec normal = along * safeUnit(Vec(-off.y, off.x, 0));
  const int d = farthestBy(points, points[a], glm::transpose(Linear(normal, Vec(0), Vec(0))));
  const bool isFlat = std::abs(dot(points[d] - points[a], normal)) <= roundoff ||
                      orientation(points[a], points[b], points[c], points[d]) == 0;
  return isFlat ? HullTriangles{rimOf(points, normal)}
                : trianglesOf(Quickhull(std::move(points), {a, b, c, d}).polytope);
}

}  // namespace hitmask::dim3
