#include "3d/query/hierarchy.hpp"

#include "3d/fit/oriented_box.hpp"
#include "3d/fit/rounding_hull.hpp"
#include "3d/fit/sphere.hpp"
#include "3d/geometry/faces.hpp"
#include "3d/narrowphase/separation.hpp"
#include "3d/query/overlap.hpp"
#include "3d/query/volume.hpp"

namespace hitmask::dim3 {
namespace {

Faces facesOf(std::span<const Vec> points) {
  const Hull hull(points);
  Convex shape;
  shape.place(hull, Linear(1), Vec(0));
  Faces faces;
  addFacesOf(shape, faces);
  return faces;
}

/// Recursively splits a shape at the middle of its longest axis.
struct Splitter {
  const ShapeView& view;
  Volume kind;

  /// For a convex shape, `faces` bounds the node's part. For a mesh, `faces` is the surface within the convex `cell`.
  void split(Hierarchy::Node& node, const Faces& faces, const Faces& cell, int depth) const {
    if (depth == 0) return;
    const Linear axes = kind == Volume::upright ? Linear(1) : principalAxes(node.envelope.hull);
    const Box extent = extentAlong(axes, node.envelope);
    int axis = 0;
    while (extent.size()[axis] < largest(extent.size())) axis++;
    const Plane cut{axes[axis], dot(node.envelope.hull[0], axes[axis]) + extent.centre()[axis]};
    if (!(extent.size()[axis] > 1e-9 * view.reach)) return;
    node.makeChildren();
    for (const int side : {0, 1}) {
      const Plane plane = side == 0 ? cut : cut.flipped();
      const Faces part = view.isConvex() && !view.whole.isThin() ? clippedSolid(faces, plane) : clipped(faces, plane);
      const Faces partCell = clippedSolid(cell, plane);
      Vector<Vec> points = part.points;
      // A cell may have corners deep inside a solid mesh, far from any triangle.
      for (const Vec corner : quickhull(partCell.points).vertices) {
        if (contains(view.placed, corner)) points.push_back(corner);
      }
      if (kind == Volume::upright && !points.empty()) points = {boxAround(points).min, boxAround(points).max};
      node.children[side].fit(envelopeOf(points), kind);
      if (!points.empty()) split(node.children[side], part, partCell, depth - 1);
    }
  }
};

}  // namespace

Shape volumeAround(const Envelope& envelope, Volume kind) {
  if (kind == Volume::round) return smallestSphere(envelope);
  const Shape box = boxAlong(kind == Volume::upright ? Linear(1) : tightBoxAxes(envelope), envelope);
  if (kind != Volume::best) return box;
  const Shape sphere = smallestSphere(envelope);
  return volume({sphere}) < volume({box}) ? sphere : box;
}

void fitParts(Hierarchy::Node& node, const ShapeView& view, Volume kind, int depth) {
  node.fit(envelopeOf(view.placed), kind);
  if (depth <= 0 || node.isEmpty() || (view.isConvex() && volume({node.volume}) <= volume(view.placed) * (1 + 1e-9)))
    return;
  Faces faces, cell;
  if (view.isConvex()) {
    Vector<Vec> points;
    RoundingHull::fine().inflate(node.envelope.hull, Linear(node.envelope.radius), points);
    faces = facesOf(points);
  } else {
    for (int triangle = 0; triangle < std::ssize(view.mesh->triangles); triangle++) {
      for (const Vec corner : view.mesh->cornersOf(triangle)) faces.points.push_back(view.shift + view.linear * corner);
      faces.close();
    }
    const PlacedShape around{Shape::upright(boxAround(node.envelope.hull))};
    if (view.isSolidMesh()) addFacesOf(ShapeView(around, Vec(0)).whole, cell);
  }
  Splitter{view, kind}.split(node, faces, cell, depth);
}

[[gnu::noinline]] int largerIfOverlapping(const PlacedShape& first, const PlacedShape& second) {
  const ShapeView a(first, first.placement.anchor), b(second, first.placement.anchor);
  if (a.isEmpty() || b.isEmpty()) return -1;
  const double sizeA = largest(a.box().size()), sizeB = largest(b.box().size());
  const MinkowskiDifference difference{a.whole, b.whole};
  Gjk gjk = startGjk(difference);
  const double near = difference.radii() + 1e-6 * (sizeA + sizeB) + 1e-13 * (a.reach + b.reach);
  gjk.run(2 * near, near);
  return gjk.gap > near ? -1 : static_cast<int>(sizeB > sizeA);
}

}  // namespace hitmask::dim3
