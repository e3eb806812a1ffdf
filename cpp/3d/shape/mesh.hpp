#pragma once

#include <optional>

#include "3d/shape/weld.hpp"
#include "broadphase/box_tree.hpp"

namespace hitmask::dim3 {

using BoxTree = BoxTreeOf<Vec>;

/// Triangles under a tree of their boxes. What is inside a solid one goes by the non-zero rule, so that its parts may
/// overlap, unless its triangles are wound in no order. Then it goes by the even-odd rule.
class Mesh {
 public:
  Mesh() = default;
  /// Unless told, it is solid if it is closed.
  Mesh(Vector<Vec> points, Vector<Triangle> given, std::optional<bool> solid);

  Vector<Vec> vertices;
  Vector<Triangle> triangles;
  BoxTree tree;
  /// One vertex of each connected part.
  Vector<int> seeds;
  bool isSolid = false;

  std::array<Vec, 3> cornersOf(int triangle) const {
    const auto [a, b, c] = triangles[triangle];
    return {vertices[a], vertices[b], vertices[c]};
  }

  /// For a solid mesh. A point on its surface goes either way.
  bool encloses(Vec point) const;
  double volume() const;

  /// See base/memory.hpp.
  void keep();

 private:
  /// A ray along an axis. One that starts on a triangle takes those that it ties with in order of index.
  struct Ray {
    Vec start;
    int axis;
    int ownTriangle = -1;
    double tie = 0;
  };

  /// Each crossing counts 1 or -1, by the way that its triangle faces.
  int crossings(const Ray& ray, TreeNode node) const;
  /// How many parts hold a point with that many crossings.
  int layersFor(int count) const { return isWoundAlike ? std::abs(count) : count & 1; }

  bool isClosed = false;
  bool isWoundAlike = false;
  mutable double knownVolume = -1;
};

}  // namespace hitmask::dim3
