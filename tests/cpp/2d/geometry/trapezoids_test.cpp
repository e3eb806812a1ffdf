#include "2d/geometry/trapezoids.hpp"

#include <catch2/catch_test_macros.hpp>

#include "support/shapes.hpp"

using namespace hitmask;
using namespace hitmask::testing;

namespace {

bool fills(const Rings& rings, Span which, FillRule rule, Vec point) {
  int winding = 0;
  for (int ring = which.begin; ring < which.end; ring++) {
    Vec from = rings[ring].back();
    for (const Vec to : rings[ring]) {
      const int down = static_cast<int>(to.y > point.y) - static_cast<int>(from.y > point.y);
      if (down * cross(to - from, point - from) > 0) winding += down;
      from = to;
    }
  }
  return rule == FillRule::evenOdd ? winding % 2 != 0 : winding != 0;
}

bool holds(const Trapezoid& piece, Vec point) {
  const double share = (point.y - piece.top) / (piece.bottom - piece.top);
  return share >= 0 && share < 1 && point.x > std::lerp(piece.topLeft, piece.bottomLeft, share) &&
         point.x < std::lerp(piece.topRight, piece.bottomRight, share);
}

}  // namespace

TEST_CASE("each point inside the rings is in exactly one trapezoid, seeds 0 to 899") {
  for (int seed = 0; seed < 900; seed++) {
    CAPTURE(seed);
    Random random(seed);
    Rings rings = randomRings(random, 3, seed % 3 != 0);
    // Rotating a lattice gives lines that nearly coincide, and lines that are nearly horizontal.
    const Placement turn = Placement::from(Pose{.rotation = random.chance(0.5) ? 1e-16 : random.angle()});
    for (Vec& point : rings.points) point = seed % 3 == 2 ? turn.apply(point) : point;
    const auto rule = [&] { return random.chance(0.5) ? FillRule::evenOdd : FillRule::nonZero; };
    const Fill fill{rule(), random.chance(0.5) ? -1 : 2, rule()};

    const Vector<Trapezoid> pieces = trapezoidsOf(rings, fill);
    REQUIRE(std::ranges::all_of(pieces, [](const Trapezoid& piece) { return piece.area() > 0; }));
    for (int probe = 0; probe < 100; probe++) {
      const Vec point = randomPoint(random, false);
      const bool isInside =
          fill.secondBegin < 0 ? fills(rings, {0, 3}, fill.rule, point)
                               : fills(rings, {0, 2}, fill.rule, point) && fills(rings, {2, 3}, fill.secondRule, point);
      REQUIRE(std::ranges::count_if(pieces, [&](const Trapezoid& piece) { return holds(piece, point); }) ==
              (isInside ? 1 : 0));
    }
  }
}
