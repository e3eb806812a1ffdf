#pragma once

#include <optional>

#include "3d/shape/weld.hpp"
#include "broadphase/box_tree.hpp"

namespace hitmask::dim3 {

using BoxTree = BoxTreeOf<Vec>;

/// A triangle mesh with a BVH. The inside of a solid mesh follows the non-zero winding rule, so its components may
/// overlap. If the mesh is open or inconsistently wound, the even-odd rule applies instead.
class Mesh {
 public:
  Mesh() = default;
  /// Without `solid`, the mesh is solid if it is closed.
  Mesh(Vector<Vec> points, Vector<Triangle> given, std::optional<bool> solid);

  Vector<Vec> vertices;
  Vector<Triangle> triangles;
  BoxTree tree;
  /// One vertex of each connected component.
  Vector<int> seeds;
  bool isSolid = false;

  std::array<Vec, 3> cornersOf(int triangle) const {
    const auto [a, b, c] = triangles[triangle];
    return {vertices[a], vertices[b], vertices[c]};
  }

  /// The triangle's index among those given, some of which may have been dropped.
  int givenIndexOf(int triangle) const {
    return triangle +
           static_cast<int>(std::ranges::upper_bound(keptBeforeDropped, triangle) - keptBeforeDropped.begin());
  }

  /// Whether a solid mesh contains the point. On the surface, the answer may be either.
  bool encloses(Vec point) const;
  double volume() const;

  /// Lets the mesh's memory outlive an unwound call: see base/memory.hpp.
  void keep();

 private:
  /// A ray in the positive direction of a coordinate axis. If it starts on `ownTriangle`, other triangles within `tie`
  /// of the start count as crossed only if their index is higher.
  struct Ray {
    Ray(Vec from, int along, int triangle = -1, double tieLength = 0);

    Vec start;
    int axis;
    int ownTriangle;
    double tie;
    Box box;
  };

  /// The signed count of triangles under the node that the ray crosses: 1 or -1 each, by which way the triangle faces.
  int crossings(const Ray& ray, const TreeNode& node) const;
  /// How many layers of solid contain a point with this crossing count.
  int layersFor(int count) const { return isConsistentlyWound ? std::abs(count) : count & 1; }

  /// For each degenerate triangle that was dropped, how many were kept before it.
  Vector<int> keptBeforeDropped;
  bool isClosed = false;
  bool isConsistentlyWound = false;
  mutable double knownVolume = -1;
};

}  // namespace hitmask::dim3
