#include "2d/mask/pixel_overlap.hpp"

namespace hitmask {
namespace {

using simd::as, simd::F64x2;

template <class Pair>
Pair swapped(Pair pair) {
  return __builtin_shufflevector(pair, pair, 1, 0);
}

/// The 3 x 3 pixels of b around a point.
class Neighbourhood {
 public:
  /// The distances from the point to the edges of the pixel that holds it: right and bottom in lane 0, left and top in
  /// lane 1.
  VecLanes gaps{Vec(0)};

  /// Neighbours that lie outside the window get arbitrary values.
  Neighbourhood(F64x2 point, std::uint64_t window) {
    const F64x2 whole = simd::floor(point), before = point - whole, after = 1 - before;
    const simd::I32x4 at = simd::wholeToInts(whole);
    gaps = {__builtin_shufflevector(after, before, 0, 2), __builtin_shufflevector(after, before, 1, 3)};
    bits = U64x2{} + __builtin_rotateright64(window, at[0] + 8 * at[2] - bitAt(0, 0));
  }

  /// Lane 0 is not zero if the neighbour at (dx, dy) is solid, and lane 1 if the one at (-dx, -dy) is.
  U64x2 solid(int dx, int dy) const { return bits & U64x2{1U << bitAt(dx, dy), 1U << bitAt(-dx, -dy)}; }

 private:
  static constexpr int bitAt(int dx, int dy) { return 8 * (dy + 1) + dx + 1; }

  /// The window in both lanes, rotated so that each neighbour is at bitAt().
  U64x2 bits;
};

}  // namespace

PixelCentres::PixelCentres(const GridRelation& grids) : relation(grids) {
  const F64x2 perColumn = lanes(relation.toB[0]), perRow = lanes(relation.toB[1]);
  for (int row = 0; row < 4; row++) {
#pragma clang loop unroll(full)
    for (int column = 0; column < 4; column++) {
      offsets[4 * row + column] = perColumn * static_cast<double>(column) + perRow * static_cast<double>(row);
    }
  }
}

template <class Visit>
void PixelCentres::forEach(const Tile& parent, const CellSets& pixels, const Siblings& found, Visit visit) const {
  const F64x2 first = lanes(relation.pointInB(Vec(parent.x, parent.y) * 4.0 + 0.5));
  pixels.forEach([&](int child, int cell) {
    visit(child, cell, Neighbourhood(first + offsets[child] * 4 + offsets[cell], found.windows[child]));
  });
}

PixelOverlapTest::PixelOverlapTest(const GridRelation& relation)
    : PixelOverlapTest(relation, (unitSquareExtent(relation.toA) + 1.0) / 2.0 - relation.toleranceA) {}

PixelOverlapTest::PixelOverlapTest(const GridRelation& relation, Vec reachInA)
    : centres(relation),
      reach(unitSquareExtent(relation.toB) / 2.0 - relation.toleranceB),
      right(relation.toA[0] / reachInA),
      down(relation.toA[1] / reachInA) {}

void PixelOverlapTest::addOverlapped(const Tile& parent, const CellSets& pixels, const Siblings& found,
                                     CellSets& overlapped) const {
  centres.forEach(parent, pixels, found, [&](int child, int cell, const Neighbourhood& around) {
    const auto reachesX = as<U64x2>(around.gaps.x < reach.x), reachesY = as<U64x2>(around.gaps.y < reach.y);
    const auto isWithinReach = [](F64x2 u, F64x2 v) {
      return as<U64x2>(simd::greater(simd::magnitudes(u), simd::magnitudes(v)) < 1);
    };
    // From the pixel's centre to the centres of the neighbours at (1, 0) and (0, 1).
    const F64x2 toNextX = around.gaps.x + 0.5, toMiddleY = around.gaps.y - 0.5;
    const F64x2 u = toNextX * right.x + toMiddleY * down.x, v = toNextX * right.y + toMiddleY * down.y;
    const F64x2 belowU = u + down.x, belowV = v + down.y;
    const U64x2 sideways = (around.solid(1, 0) & isWithinReach(u, v)) |
                           (around.solid(1, 1) & isWithinReach(belowU, belowV) & reachesY) |
                           (around.solid(1, -1) & isWithinReach(u - down.x, v - down.y) & swapped(reachesY));
    const U64x2 upright = around.solid(0, 1) & isWithinReach(belowU - right.x, belowV - right.y);
    const bool overlaps = simd::any(as<simd::U32x4>(around.solid(0, 0) | (sideways & reachesX) | (upright & reachesY)));
    overlapped.of[child] |= static_cast<unsigned>(overlaps) << cell;
  });
}

PixelCoverage::EdgePair::EdgePair(const GridRelation& relation, int axis) {
  const Vec along = relation.toB[1 - axis];
  isMirrored = (along.x < 0) != (along.y < 0);
  const Vec mirror(1, isMirrored ? -1 : 1);
  // An edge parallel to a border lies on one side of it. A tiny slope gives that without dividing by 0.
  const Vec reciprocals = 1.0 / greater(magnitudes(along), Vec(1e-250));
  const Vec middle = relation.toB[axis] * mirror / 2.0 * reciprocals;
  normal = VecLanes(Vec(relation.toA[0][axis], relation.toA[1][axis]) * mirror);
  front = VecLanes(0.5 + middle);
  back = VecLanes(0.5 - middle);
  perLength = VecLanes(reciprocals);
}

[[gnu::always_inline]] inline PixelCoverage::Regions PixelCoverage::EdgePair::fans(VecLanes gaps) const {
  using simd::greater, simd::lesser;
  if (isMirrored) gaps.y = swapped(gaps.y);
  const auto clamped = [](F64x2 share) { return lesser(greater(share, F64x2{}), F64x2{1, 1}); };
  const F64x2 x = gaps.x * perLength.x, y = gaps.y * perLength.y;
  const F64x2 frontX = clamped(front.x - x), backX = clamped(back.x - x);
  const F64x2 frontY = clamped(front.y - y), backY = clamped(back.y - y);
  const F64x2 apexX = gaps.x * normal.x, apexY = gaps.y * normal.y;
  const auto fan = [](F64x2 apex, F64x2 ofFront, F64x2 ofBack) {
    return ofFront * (0.5 - apex) + ofBack * (0.5 + apex);
  };

  // An edge's parts to the right and below start from the same end of it; those to the right and above do not.
  const auto fromBothEnds = [](F64x2 one, F64x2 other) { return greater(one + other - 1, F64x2{}); };
  const F64x2 diagonal = fan(apexX + apexY, lesser(frontX, frontY), lesser(backX, backY));
  const F64x2 antidiagonal =
      fan(apexX - swapped(apexY), fromBothEnds(frontX, swapped(backY)), fromBothEnds(backX, swapped(frontY)));
  const F64x2 beyondX = fan(apexX, frontX, backX), beyondY = fan(apexY, frontY, backY);
  return isMirrored ? Regions{beyondX, swapped(beyondY), antidiagonal, diagonal}
                    : Regions{beyondX, beyondY, diagonal, antidiagonal};
}

PixelCoverage::PixelCoverage(const GridRelation& relation)
    : centres(relation), edges{EdgePair(relation, 0), EdgePair(relation, 1)} {}

double PixelCoverage::area(const Tile& parent, const CellSets& pixels, const Siblings& found) const {
  F64x2 twice{};
  centres.forEach(parent, pixels, found, [&](int, int, const Neighbourhood& around) {
    const Regions one = edges[0].fans(around.gaps), other = edges[1].fans(around.gaps);
    const F64x2 diagonal = one.diagonal + other.diagonal, antidiagonal = one.antidiagonal + other.antidiagonal;
    const F64x2 beyondX = one.beyondX + other.beyondX, sideways = beyondX - diagonal - antidiagonal;
    const F64x2 upright = (one.beyondY + other.beyondY) - diagonal - swapped(antidiagonal);
    const auto ifSolid = [&](int dx, int dy, F64x2 share) { return around.solid(dx, dy) == 0 ? F64x2{} : share; };
    // Each lane has half of the middle pixel.
    twice += ifSolid(0, 0, 1 - beyondX - upright) + ifSolid(1, 0, sideways) + ifSolid(0, 1, upright) +
             ifSolid(1, 1, diagonal) + ifSolid(1, -1, antidiagonal);
  });
  return (twice[0] + twice[1]) / 2;
}

}  // namespace hitmask
