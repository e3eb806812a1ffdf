#include "shared/planar/hull.hpp"

#include <catch2/catch_test_macros.hpp>

#include "support/shapes.hpp"

using namespace hitmask;
using namespace hitmask::testing;

TEST_CASE("a hull is made of the points, turns at each corner and holds them all, seeds 0 to 499") {
  for (int seed = 0; seed < 500; seed++) {
    CAPTURE(seed);
    Random random(seed);
    const Vector<Vec> points = randomRings(random, 1, true).points, hull = convexHull(points);
    for (std::size_t i = 0; i < hull.size(); i++) {
      const Vec edge = hull[(i + 1) % hull.size()] - hull[i];
      REQUIRE(std::ranges::count(points, hull[i]) > 0);
      REQUIRE((hull.size() < 3 || cross(edge, hull[(i + 2) % hull.size()] - hull[i]) > 0));
      REQUIRE(std::ranges::all_of(points, [&](Vec point) { return cross(edge, point - hull[i]) >= 0; }));
    }
  }
}

TEST_CASE("the hull of too few distinct points is what there is") {
  CHECK(convexHull({}).empty());
  CHECK(convexHull({{Vec(1), Vec(1)}}) == Vector<Vec>{Vec(1)});
  CHECK(convexHull({{Vec(2), Vec(3), Vec(1), Vec(3)}}) == Vector<Vec>{Vec(1), Vec(3)});
}
