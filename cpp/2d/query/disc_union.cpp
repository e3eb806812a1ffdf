#include "2d/query/disc_union.hpp"

#include "2d/narrowphase/clip.hpp"
#include "broadphase/box_tree.hpp"

// The power diagram cuts a union of discs into parts that do not overlap: each disc within its own convex cell
// (Aurenhammer, 1988). The power of a point is its squared distance from a centre, less the squared radius, and a cell
// is where its disc gives the least. Only the part of a cell within its disc's AABB is built, relative to its centre.
namespace hitmask {
namespace {

using Cell = Vector<Vec>;

/// Clips a convex polygon to the half-plane dot(point, normal) <= limit.
void cut(Cell& cell, Vec normal, double limit, Cell& scratch) {
  if (std::ranges::all_of(cell, [&](Vec corner) { return glm::dot(corner, normal) <= limit; })) return;
  scratch.clear();
  Vec from = cell.back();
  for (const Vec to : cell) {
    const double before = glm::dot(from, normal) - limit, after = glm::dot(to, normal) - limit;
    if ((before < 0 && after > 0) || (before > 0 && after < 0)) {
      scratch.push_back(from + (to - from) * (before / (before - after)));
    }
    if (after <= 0) scratch.push_back(to);
    from = to;
  }
  cell.swap(scratch);
}

BoxTree treeOfCentres(std::span<const Disc> discs) {
  Vector<Box> points(discs.size());
  for (std::size_t i = 0; i < discs.size(); i++) points[i].include(discs[i].centre);
  return BoxTree(points);
}

double gapBetween(const Box& a, const Box& b) {
  return glm::length(greater(Vec(0), greater(a.min - b.max, b.min - a.max)));
}

class PowerDiagram {
 public:
  explicit PowerDiagram(std::span<const Disc> all)
      : discs(all), centres(treeOfCentres(all)), maxRadii(centres.nodeCount()), cellBoxes(centres.nodeCount()) {
    findMaxRadius(centres.root());
    addCells(centres.root());
  }

  /// The area of the discs' union within the trapezoid.
  double areaWithin(const Trapezoid& trapezoid) {
    const std::array<Vec, 4> corners = trapezoid.corners();
    return areaWithin(corners, boxAround(corners), centres.root());
  }

 private:
  double findMaxRadius(TreeNode node) {
    return maxRadii[node.index] = node.isLeaf() ? discs[centres.itemAt(node)].radius
                                                : greater(findMaxRadius(node.left()), findMaxRadius(node.right()));
  }

  const Box& addCells(TreeNode node) {
    Box& box = cellBoxes[node.index];
    if (!node.isLeaf()) {
      for (const TreeNode branch : {node.left(), node.right()}) box.include(addCells(branch));
      return box;
    }
    own = centres.itemAt(node);
    setCell(Convex::around(Box{Vec(-discs[own].radius), Vec(discs[own].radius)}).points());
    cutByNeighbours(centres.root());
    for (const Vec corner : cell) cells.points.push_back(corner);
    cells.closeRing();
    return box = boxAround(cell).shifted(discs[own].centre);
  }

  void setCell(std::span<const Vec> corners) {
    cell.resizeUnset(corners.size());
    std::ranges::copy(corners, cell.begin());
  }

  /// A lower bound on the power of a point, over the discs of a node.
  double leastPower(TreeNode node, Vec point) const {
    const Box box = centres.boxOf(node).shifted(-discs[own].centre);
    const Vec gap = greater(Vec(0), greater(box.min - point, point - box.max));
    return glm::dot(gap, gap) - maxRadii[node.index] * maxRadii[node.index];
  }

  /// A disc that cuts the cell cuts off a corner. The margin keeps round-off from hiding a disc that nearly coincides.
  bool mayCut(TreeNode node) const {
    const double squared = discs[own].radius * discs[own].radius;
    const double margin = 64 * epsilon * (squared + maxRadii[node.index] * maxRadii[node.index]);
    return std::ranges::any_of(
        cell, [&](Vec corner) { return leastPower(node, corner) <= glm::dot(corner, corner) - squared + margin; });
  }

  void cutByNeighbours(TreeNode node) {
    if (!mayCut(node)) return;
    if (node.isLeaf()) return cutBy(centres.itemAt(node));
    const bool isRightNearer = leastPower(node.right(), Vec(0)) < leastPower(node.left(), Vec(0));
    cutByNeighbours(isRightNearer ? node.right() : node.left());
    cutByNeighbours(isRightNearer ? node.left() : node.right());
  }

  void cutBy(int index) {
    const Disc &disc = discs[own], &other = discs[index];
    const Vec between = other.centre - disc.centre;
    // Of identical discs, the first gets the whole cell.
    if (between == Vec(0) && other.radius == disc.radius && index < own) return cell.clear();
    const double excess = (disc.radius - other.radius) * (disc.radius + other.radius);
    cut(cell, between, (glm::dot(between, between) + excess) / 2, scratch);
  }

  double areaWithin(const std::array<Vec, 4>& corners, const Box& box, TreeNode node) {
    if ((cellBoxes[node.index] & box).isEmpty() || gapBetween(centres.boxOf(node), box) > maxRadii[node.index])
      return 0;
    if (!node.isLeaf()) return areaWithin(corners, box, node.left()) + areaWithin(corners, box, node.right());
    const Disc& disc = discs[centres.itemAt(node)];
    const auto cutAt = [&](Vec point, Vec normal) {
      cut(cell, normal, glm::dot(point - disc.centre, normal), scratch);
    };
    const auto [topLeft, topRight, bottomRight, bottomLeft] = corners;
    setCell(cells[node.begin]);
    cutAt(topLeft, perpendicular(bottomLeft - topLeft));
    cutAt(topRight, perpendicular(topRight - bottomRight));
    cutAt(topLeft, {0, -1});
    cutAt(bottomLeft, {0, 1});
    if (cell.size() < 3) return 0;
    Convex round{Vec(0)}, polygon;
    round.rounding.radius = disc.radius;
    polygon.ring = cell.data();
    polygon.count = static_cast<int>(cell.size());
    return sharedArea(round, polygon);
  }

  std::span<const Disc> discs;
  BoxTree centres;
  /// These two have an entry for each node of the tree, and `cells` one for each leaf.
  Vector<double> maxRadii;
  Vector<Box> cellBoxes;
  Rings cells;
  /// The cell that is being cut, and while the diagram is built, the index of its disc.
  Cell cell, scratch;
  int own = 0;
};

}  // namespace

double areaOfUnion(std::span<const Disc> discs, std::span<const Trapezoid> within) {
  if (discs.empty() || within.empty()) return 0;
  PowerDiagram diagram(discs);
  double area = 0;
  for (const Trapezoid& trapezoid : within) area += diagram.areaWithin(trapezoid);
  return area;
}

}  // namespace hitmask
