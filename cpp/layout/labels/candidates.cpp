#include "layout/labels/candidates.hpp"

#include "2d/narrowphase/separation.hpp"
#include "2d/query/bounds.hpp"
#include "2d/query/cover.hpp"
#include "2d/query/overlap.hpp"

namespace hitmask {
namespace {

/// By LabelPosition.
constexpr std::array<Vec, 9> directions{{{1, 0}, {1, -1}, {1, 1}, {0, -1}, {0, 1}, {-1, 0}, {-1, -1}, {-1, 1}, {0, 0}}};

Vec cellSizeFor(const LabelRows& rows, double padding) {
  Vec size;
  for (const int axis : {0, 1}) {
    const std::span<const double> column = axis == 0 ? rows.width : rows.height;
    Vector<SortKey> sizes;
    for (const double length : column) {
      if (length > 0) sizes.push_back({length});
    }
    const int middle = static_cast<int>(sizes.size() / 2);
    if (!sizes.empty()) selectByKey(sizes, middle);
    size[axis] = 2 * (sizes.empty() ? 1 : greater(sizes[middle].key, 1e-100)) + padding;
  }
  return size;
}

/// The square of the distance between two boxes.
[[gnu::always_inline]] inline double squaredGap(const Box& a, const Box& b) {
  const simd::F64x2 gaps =
      simd::greater(simd::F64x2{0, 0}, simd::greater(lanes(a.min) - lanes(b.max), lanes(b.min) - lanes(a.max)));
  const simd::F64x2 squares = gaps * gaps;
  return squares[0] + squares[1];
}

/// Whether test(item) holds for any item whose box is within reachOf(node) of this one.
template <class Reach, class Test>
bool anyWithin(const BoxTree& tree, TreeNode node, const Box& box, const Reach& reachOf, const Test& test) {
  if (!(squaredGap(tree.boxOf(node), box) <= reachOf(node) * reachOf(node))) return false;
  if (node.isLeaf()) return test(tree.itemAt(node));
  return anyWithin(tree, node.left(), box, reachOf, test) || anyWithin(tree, node.right(), box, reachOf, test);
}

}  // namespace

[[clang::minsize]] Candidates::Candidates(const LabelRows& given, const LabelSettings& wanted)
    : cellSize(cellSizeFor(given, wanted.padding)), rows(given), settings(wanted), marks(cellSize, given.x.size()) {
  listPlaces();
  sites.reserve(rows.x.size());
  for (int row = 0; row < std::ssize(rows.x); row++) {
    const Vec mark(rows.x[row], rows.y[row]), half = Vec(rows.width[row], rows.height[row]) / 2.0;
    const double extent = largest(half) + rows.radius[row];
    sites.push_back({mark, rows.radius[row], half, sizeTolerance * extent + coordinateTolerance * largest(mark)});
    if (hasMark(row)) marks.add(markBoxOf(row), row);
  }
  if (!settings.within) return;
  frame = tightBounds(*settings.within);
  if (frame.isEmpty()) return;
  outside = partsOutside(*settings.within, frame);
  Vector<Box> boxes;
  for (const Trapezoid& part : outside) boxes.push_back(boxAround(part.corners()));
  if (!boxes.empty()) outsideTree = BoxTree(boxes);
}

Places Candidates::add(const Place& place) {
  places.push_back(place);
  return Places{1} << (places.size() - 1);
}

[[clang::minsize]] void Candidates::listPlaces() {
  const auto directionOf = [](LabelPosition position) { return directions[static_cast<int>(position)]; };
  const auto placeAt = [&](LabelPosition position, double gap) {
    const Vec align = directionOf(position);
    return Place{position, align == Vec(0) ? align : unit(align), gap, align};
  };
  for (const LabelPosition position : settings.positions) exact |= add(placeAt(position, settings.gap));
  adjacent = exact;
  for (const LabelPosition side : settings.positions) {
    for (const LabelPosition corner : settings.positions) {
      const Vec from = directionOf(side), to = directionOf(corner);
      if (glm::dot(from, from) == 1 && glm::dot(to, to) == 2 && glm::dot(from, to) == 1)
        adjacent |= add({side, from, settings.gap, (from + to) / 2.0});
    }
  }
  for (int ring = 0; ring < ringCount && settings.reach > 0; ring++) {
    for (const LabelPosition position : settings.positions) {
      if (position != LabelPosition::center)
        rings[ring] |= add(placeAt(position, settings.gap + settings.reach * (ring + 1) / ringCount));
    }
    far |= rings[ring];
  }
}

Places Candidates::placesNamed(double position) const {
  Places named = 0;
  for (std::size_t i = 0; i < places.size(); i++)
    named |= Places{static_cast<int>(places[i].position) == position} << i;
  return named;
}

LabelRecord Candidates::recordOf(int row, int place) const {
  const Site& site = sites[row];
  const Place& at = places[place];
  LabelRecord record{site.mark + (at.way * (site.radius + at.gap) + at.align * site.half),
                     static_cast<double>(at.position)};
  if ((far >> place & 1) != 0) {
    record.from = site.mark + at.way * site.radius;
    record.to = site.mark + at.way * (site.radius + at.gap);
  }
  return record;
}

/// Whether the box is nearer than that to the mark's edge. At a distance of 0, a mark of no size counts if it is
/// inside.
[[gnu::always_inline]] inline bool Candidates::isNearMark(const Box& box, double distance, int mark) const {
  const Site& site = sites[mark];
  const double reach = site.radius + distance;
  if (reach > 0) return squaredGap(box, {site.mark, site.mark}) < reach * reach;
  const Vec gaps = greater(box.min - site.mark, site.mark - box.max);
  return greater(gaps.x, gaps.y) < reach;
}

[[clang::minsize]] void Candidates::buildMarkTree() {
  Vector<Box> centres(sites.size());
  for (int mark = 0; mark < std::ssize(sites); mark++)
    centres[mark] = hasMark(mark) ? Box{sites[mark].mark, sites[mark].mark} : Box();
  markTree = BoxTree(centres);
  largestRadii.resize(markTree.nodeCount());
  for (int mark = 0; mark < std::ssize(sites); mark++) {
    markTree.forEachAbove(
        mark, [&](TreeNode node) { largestRadii[node.index] = greater(largestRadii[node.index], sites[mark].radius); });
  }
}

bool Candidates::isNearAnyMark(const Box& box, double distance, int row) {
  if (largestRadii.empty()) buildMarkTree();
  // Shrinking the box also rules out a pile of marks that have no size, and only touch it.
  const Box searched = box.grown(Vec(lesser(distance, 0)));
  const auto reachOf = [&](TreeNode node) { return largestRadii[node.index] + greater(distance, 0); };
  return anyWithin(markTree, markTree.root(), searched, reachOf,
                   [&](int mark) { return mark != row && isNearMark(box, distance, mark); });
}

bool Candidates::isAllowed(const Box& box, double slack) const {
  if ((frame.grown(Vec(slack)) & box) != box) return false;
  const auto isHit = [&](int part) {
    Convex piece;
    piece.place(outside[part].corners(), Linear(1), Vec(0));
    return overlaps(piece, Convex::around(box), slack);
  };
  if (!outside.empty() && anyWithin(outsideTree, outsideTree.root(), box, [](TreeNode) { return 0.0; }, isHit))
    return false;
  return !settings.obstacles || !overlaps(*settings.obstacles, {Shape::upright(box.grown(Vec(settings.padding)))});
}

void Candidates::examine(int row, Places group) {
  Site& site = sites[row];
  std::array<Box, 64> boxes;
  Box all;
  forEachPlace(group, [&](int place) { all.include(boxes[place] = boxOf(row, place)); });
  // Another mark within this distance of a box could be taken for the label's own.
  const double confusing = settings.gap + site.half.y / 2;
  const Box around = all.grown(Vec(confusing));

  Places usable = group, plain = group & adjacent;
  int visitsLeft = 96;
  marks.forEachNear(around, [&](int mark) {
    if (mark == row || squaredGap(around, markBoxOf(mark)) > 0) return --visitsLeft > 0;
    Places near = 0;
    forEachPlace(usable, [&](int place) { near |= Places{isNearMark(boxes[place], confusing, mark)} << place; });
    forEachPlace(near, [&](int place) { usable ^= Places{isNearMark(boxes[place], -site.slack, mark)} << place; });
    plain &= ~near;
    return usable != 0 && --visitsLeft > 0;
  });
  const bool isCrowded = visitsLeft == 0, isAllAllowed = usable == 0 || isAllowed(all, site.slack);
  forEachPlace(usable, [&](int place) {
    const Box& box = boxes[place];
    if ((isCrowded && isNearAnyMark(box, -site.slack, row)) || (!isAllAllowed && !isAllowed(box, site.slack))) {
      usable ^= Places{1} << place;
    } else if (isCrowded && isNearAnyMark(box, confusing, row)) {
      plain &= ~(Places{1} << place);
    }
  });
  site.known |= group;
  site.usable |= usable;
  site.plain |= plain & usable;
}

}  // namespace hitmask
