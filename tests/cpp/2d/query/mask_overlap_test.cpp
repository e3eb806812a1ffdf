#include "2d/query/mask_overlap.hpp"

#include <catch2/catch_test_macros.hpp>

#include "2d/mask/paint.hpp"
#include "2d/query/mask_queries.hpp"
#include "support/random.hpp"
#include "support/reference.hpp"

using namespace hitmask;
using namespace hitmask::testing;

namespace {

/// Checks every query on a pair, both ways round, against the reference. Returns whether they overlap.
bool checkPair(const Mask& maskA, const Pose& poseA, const Mask& maskB, const Pose& poseB) {
  const PlacedMask a(maskA, Placement::from(poseA)), b(maskB, Placement::from(poseB));
  const ReferenceOverlap expected(a, b);
  REQUIRE(overlaps(a, b) == expected.any());
  REQUIRE(overlaps(b, a) == expected.any());
  REQUIRE_FALSE((expected.any() && areFarApart(maskA, poseA, maskB, poseB)));
  if (a.placement.linear == Linear(1) && b.placement.linear == Linear(1)) {
    const auto quick = overlapsIfClearCut(maskA, a.placement.apply(Vec(0)), maskB, b.placement.apply(Vec(0)));
    REQUIRE(quick.value_or(expected.any()) == expected.any());
  }

  const double area = expected.pixels() * pixelArea(a), slack = 1e-9 * (area + pixelArea(a) + pixelArea(b));
  REQUIRE(std::abs(overlapArea(a, b) - area) <= slack);
  REQUIRE(std::abs(overlapArea(b, a) - area) <= slack);
  REQUIRE((overlapArea(a, b) > 0) == expected.any());

  const std::optional<MaskPart> kept = overlappedPixels(a, b);
  REQUIRE(kept.has_value() == expected.any());
  if (!kept) return false;
  REQUIRE(kept->mask.tightBounds() == kept->mask.frame());
  // The reference cannot tell a corner that overlaps by a millionth of a pixel from rounding error, so such pixels may
  // go either way.
  REQUIRE(picture(maskA.width(), maskA.height(), [&](int x, int y) {
            return kept->mask.get(x - kept->x, y - kept->y);
          }) == picture(maskA.width(), maskA.height(), [&](int x, int y) {
            const double share = expected.shares[y * expected.width + x];
            return share > 1e-13 && share < 1e-11 ? kept->mask.get(x - kept->x, y - kept->y) : expected.keeps(x, y);
          }));
  return true;
}

/// Runs pairs whose poses come from makePose(random, mask), and checks that both answers came up often.
template <class MakePose>
void checkPairs(int seeds, int side, MakePose makePose) {
  int hits = 0;
  for (int seed = 0; seed < seeds; seed++) {
    CAPTURE(seed);
    Random random(seed);
    Mask a = random.mask(side);
    const Mask b = random.mask(side);
    if (seed % 4 == 0) {
      // An edit leaves the summary's bounds loose.
      a.summary();
      fill(a, {{0, a.width() / 2}, a.frame().y}, false);
    }
    const Pose poseA = makePose(random, a), poseB = makePose(random, b);
    hits += checkPair(a, poseA, b, poseB) ? 1 : 0;
  }
  CHECK(hits > seeds / 10);
  CHECK(hits < seeds * 9 / 10);
}

Vec middleOf(const Mask& mask) {
  return {mask.width() / 2, mask.height() / 2};
}
Vec wholeSpot(Random& random, int reach) {
  return {random.whole(-reach, reach), random.whole(-reach, reach)};
}
Vec anySpot(Random& random, double reach) {
  return {random.real(-reach, reach), random.real(-reach, reach)};
}

const Mask& solidSquare() {
  static const Mask square = [] {
    Mask made = maskOf(8, 8, [](int, int) { return true; });
    made.keep();
    return made;
  }();
  return square;
}

bool squaresOverlap(const Pose& a, const Pose& b) {
  const PlacedMask first(solidSquare(), Placement::from(a)), second(solidSquare(), Placement::from(b));
  const bool answer = overlaps(first, second);
  CHECK(overlaps(second, first) == answer);
  CHECK(overlappedPixels(first, second).has_value() == answer);
  CHECK(overlappedPixels(second, first).has_value() == answer);
  return answer;
}

}  // namespace

TEST_CASE("masks at whole and fractional offsets, seeds 0 to 1199") {
  checkPairs(1200, 100, [](Random& random, const Mask&) {
    const auto fraction = [&] { return random.chance(0.6) ? 0 : random.whole(1, 9) / 10.0; };
    return Pose{.position = wholeSpot(random, 30) + Vec{fraction(), fraction()}};
  });
}

TEST_CASE("masks turned and scaled alike, seeds 0 to 199") {
  checkPairs(200, 50, [](Random& random, const Mask& mask) {
    return Pose{anySpot(random, 30), 0.7, {-2, 1.5}, middleOf(mask)};
  });
}

TEST_CASE("turned masks, seeds 0 to 799") {
  checkPairs(800, 80, [](Random& random, const Mask& mask) {
    return Pose{anySpot(random, 30), random.angle(), {1, 1}, middleOf(mask)};
  });
}

TEST_CASE("masks that are nearly parallel, whose edges cross at a tiny angle, seeds 0 to 299") {
  checkPairs(300, 40, [](Random& random, const Mask& mask) {
    const double tilt = random.sign() * std::exp(random.real(-9, -3));
    return Pose{anySpot(random, 20), random.quarterTurns() + tilt, {random.sign(), 1}, middleOf(mask)};
  });
}

TEST_CASE("large turned masks, seeds 0 to 39") {
  checkPairs(40, 330, [](Random& random, const Mask& mask) {
    return Pose{anySpot(random, 130), random.angle(), {1, 1}, middleOf(mask)};
  });
}

TEST_CASE("flipped, doubled and quarter-turned masks, which often only touch, seeds 0 to 799") {
  checkPairs(800, 40, [](Random& random, const Mask& mask) {
    return Pose{wholeSpot(random, 20),
                random.quarterTurns(),
                {random.sign() * random.whole(1, 2), random.sign()},
                middleOf(mask)};
  });
}

TEST_CASE("masks under unequal scales of up to 30 times either way, seeds 0 to 999") {
  checkPairs(1000, 40, [](Random& random, const Mask& mask) {
    const double common = std::exp(random.real(-2, 2));
    const auto scale = [&] { return random.sign() * common * std::exp(random.real(-1.4, 1.4)); };
    return Pose{anySpot(random, 15), random.chance(0.2) ? 0 : random.angle(), {scale(), scale()}, middleOf(mask)};
  });
}

TEST_CASE("pairs on the brink of touching, found by bisection, seeds 0 to 199") {
  for (int seed = 0; seed < 200; seed++) {
    CAPTURE(seed);
    Random random(seed);
    const Mask a = random.mask(48), b = random.mask(48);
    const Vec way = toVec(direction(random.angle()));
    const Pose poseA{.pivot = middleOf(a)};
    Pose poseB{{0, 0}, random.angle(), Vec(seed % 2 == 0 ? 1 : random.real(0.4, 2.5)), middleOf(b)};
    double near = 0, far = 200;
    for (int step = 0; step < 14; step++) {
      poseB.position = way * ((near + far) / 2);
      (overlaps({a, Placement::from(poseA)}, {b, Placement::from(poseB)}) ? near : far) = (near + far) / 2;
    }
    for (const double distance : {near, far}) {
      poseB.position = way * distance;
      checkPair(a, poseA, b, poseB);
    }
  }
}

TEST_CASE("the tolerance absorbs rounding and no more, at any scale") {
  for (const double scale : {1e-20, 1e-3, 0.1, 1.0, 7.0, 1e12}) {
    for (const double rotation : {0.0, 0.3}) {
      for (const double secondTurn : {0.0, std::numbers::pi / 2}) {
        CAPTURE(scale, rotation, secondTurn);
        const Vec way = toVec(direction(rotation)) * scale;
        const Pose first{way * (0.1 + 0.2), rotation, Vec(scale), {4, 4}};
        CHECK_FALSE(squaresOverlap(first, {way * 8.3, rotation + secondTurn, Vec(scale), {4, 4}}));
        CHECK(squaresOverlap(first, {way * (8.3 - 1e-9), rotation + secondTurn, Vec(scale), {4, 4}}));
      }
    }
  }
}

TEST_CASE("masks far from the origin still overlap and abut") {
  for (const double far : {1e9, 1e14, -1e15 + 16}) {
    for (const double flip : {1, -1}) {
      const Pose first{.position = {far, far}, .pivot = {4, 4}};
      CHECK(squaresOverlap(first, {{far + 7, far}, 0, {flip, 1}, {4, 4}}));
      CHECK_FALSE(squaresOverlap(first, {{far + 8, far}, 0, {flip, 1}, {4, 4}}));
    }
  }
}

TEST_CASE("a speck on the seam between two pixels overlaps, and a zero scale does not") {
  for (const double scale : {1e-3, 1e-9, 1e-30}) {
    for (const double rotation : {0.0, 1.0}) {
      CAPTURE(scale, rotation);
      CHECK(squaresOverlap({}, {{4, 4}, rotation, Vec(scale), {4, 4}}));
      CHECK(squaresOverlap({}, {{3, 5}, rotation, {scale, 1}, {4, 4}}));
    }
  }
  CHECK_FALSE(squaresOverlap({}, {{4, 4}, 1, {0, 1}}));
}

TEST_CASE("the longest masks cross at their far ends") {
  Mask row(maxMaskSide, 1), column(1, maxMaskSide);
  fill(row, {{0, 1}, {0, 1}}, true);
  fill(row, {{maxMaskSide - 1, maxMaskSide}, {0, 1}}, true);
  invert(column);
  for (const double x : {65533.0, 65534.0, 65535.0}) {
    const Pose flipped{{x, 1}, 0, {1, -1}};
    CHECK(overlaps({row, {}}, {column, Placement::from(flipped)}) == (x == 65534));
    CHECK(overlaps({row, {}}, {column, Placement::shift({x, 1 - maxMaskSide})}) == (x == 65534));
  }
  CHECK(overlapArea({row, {}}, {column, Placement::from(Pose{{0, 1}, -std::numbers::pi / 2})}) == 2);
}
