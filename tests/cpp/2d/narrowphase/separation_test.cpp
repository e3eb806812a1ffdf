#include "2d/narrowphase/separation.hpp"

#include <catch2/catch_test_macros.hpp>

#include "2d/narrowphase/quick_sat.hpp"
#include "2d/narrowphase/rounded_cast.hpp"
#include "shared/planar/hull.hpp"
#include "support/shapes.hpp"

using namespace hitmask;
using namespace hitmask::testing;

namespace {

constexpr double tolerance = 1e-8;

Convex randomConvex(Random& random) {
  const int style = random.whole(0, 2);
  const Vector<Vec> hull = convexHull(randomRings(random, 1, false).points);
  Convex shape;
  shape.place(std::span(hull).first(style == 0 ? hull.size() : style), Linear(1), Vec(0));
  if (style != 0 && random.chance(0.7)) {
    shape.rounding =
        Rounding::from(random.chance(0.5) ? Linear(random.real(0.1, 2))
                                          : Linear{randomPoint(random, false), randomPoint(random, false)});
  }
  return shape;
}

double gapAlong(const Convex& a, const Convex& b, Vec axis) {
  return b.along(axis).min - a.along(axis).max;
}

}  // namespace

TEST_CASE("the separation is the widest gap in any direction, also at a touch, seeds 0 to 1499") {
  for (int seed = 0; seed < 1500; seed++) {
    CAPTURE(seed);
    Random random(seed);
    const Convex a = randomConvex(random);
    Convex b = randomConvex(random);
    const Separation apart = separation(a, b, Vec(0), tolerance);
    REQUIRE(std::abs(gapAlong(a, b, apart.normal) - apart.distance) < 1e-10);
    double widest = -infinity;
    for (int i = 0; i < 360; i++)
      widest = std::max(widest, gapAlong(a, b, toVec(direction(i * std::numbers::pi / 180))));
    REQUIRE(widest < apart.distance + 1e-9);
    REQUIRE(overlaps(a, b, tolerance) == (apart.distance < 0));

    if (apart.distance > 0) continue;
    const double left = random.chance(0.5) ? 3 * tolerance : tolerance / 3;
    for (int i = 0; i < b.count; i++) b.corners[i] += apart.normal * (-apart.distance - left);
    REQUIRE(std::abs(separation(a, b, Vec(0), tolerance).distance + left) < 1e-10);
    REQUIRE(overlaps(a, b, tolerance) == (left > tolerance));
  }
}

TEST_CASE("the float32 test is right whenever it answers, and mostly answers, seeds 0 to 2999") {
  int answered = 0;
  for (int seed = 0; seed < 3000; seed++) {
    CAPTURE(seed);
    Random random(seed);
    std::array<Vector<Vec>, 2> hulls;
    std::array<Placement, 2> placements;
    std::array<Convex, 2> placed;
    for (const int side : {0, 1}) {
      hulls[side] = convexHull(randomRings(random, 1, false).points);
      const Vec scale{random.sign() * std::exp(random.real(-3, 3)), std::exp(random.real(-3, 3))};
      placements[side] = Placement::from(Pose{randomPoint(random, false), random.angle(), scale, Vec(1)});
      placed[side].place(hulls[side], placements[side].linear, placements[side].apply(Vec(0)));
    }
    const Separation apart = separation(placed[0], placed[1], Vec(0), tolerance);
    const double gap = random.sign() * std::exp(random.real(-18, 0));
    const Vec move = seed % 2 == 0 ? Vec(0) : apart.normal * (gap - apart.distance);
    const std::optional<bool> answer =
        overlapsIfClearCut(SatPolygon(hulls[0]), placements[0], SatPolygon(hulls[1]), placements[1].movedBy(move));
    if (answer) REQUIRE(*answer == (separation(placed[0], placed[1], move, tolerance).distance < 0));
    answered += static_cast<int>(answer && seed % 2 == 0);
  }
  CHECK(answered > 1450);
}

TEST_CASE("the closed-form cast agrees with Newton's method, also from a touch, seeds 0 to 5999") {
  int hits = 0;
  for (int seed = 0; seed < 6000; seed++) {
    CAPTURE(seed);
    Random random(seed);
    const Convex a = randomConvex(random), start = randomConvex(random);
    if (!suitsRoundedCast(a, start, tolerance)) continue;
    const Separation apart = separation(a, start, Vec(0), tolerance);
    const double gap = random.chance(0.5) ? 0 : random.real(0, 3);
    Convex b = start;
    b.place(start.points(), Linear(1), apart.normal * (gap - apart.distance));
    const Vec motion = random.chance(0.2) ? perpendicular(apart.normal) : randomPoint(random, false);

    const std::optional<Impact> found = roundedCast(a, b, motion, tolerance);
    const std::optional<Impact> met = timeOfImpact(a, b, motion, {0, 1}, tolerance);
    REQUIRE(found.has_value() == (met && penetratesDuring(a, b, motion, {met->time, 1}, tolerance)));
    if (!found || !met) continue;
    hits++;
    REQUIRE(std::abs(found->time - met->time) < 1e-9);
    REQUIRE(largest(found->normal - met->normal) < 1e-7);
  }
  REQUIRE(hits > 300);
}
