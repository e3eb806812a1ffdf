#pragma once

#include <optional>

#include "space/shape/weld.hpp"
#include "spatial/box_tree.hpp"

namespace hitmask::space {

using BoxTree = BoxTreeOf<Vec>;

/// Triangles under a tree of their boxes. The even-odd rule decides what is inside a solid one.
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

  /// See core/memory.hpp.
  void keep();

 private:
  /// A ray along an axis. One that starts on a triangle takes those that it ties with in order of index.
  struct Ray {
    Vec start;
    int axis;
    int ownTriangle = -1;
    double tie = 0;
  };

  bool crossesOddly(const Ray& ray, TreeNode node) const;

  bool isClosed = false;
  mutable double knownVolume = -1;
};

}  // namespace hitmask::space
