#include "math/exact.hpp"

#include <catch2/catch_test_macros.hpp>

#include "support/random.hpp"

using namespace hitmask;
using namespace hitmask::testing;

namespace {

using Wide = __int128;

int signOf(Wide value) {
  return static_cast<int>(value > 0) - static_cast<int>(value < 0);
}

}  // namespace

TEST_CASE("signs on nearly collinear points match whole-number arithmetic, seed 1") {
  Random random(1);
  const auto wide = [](double value) { return static_cast<Wide>(value); };
  int zeros = 0;
  for (int round = 0; round < 20000; round++) {
    const auto large = [&] { return std::floor(random.real(1e9, 1e11)); };
    const auto nudge = [&] { return Vec{random.whole(-1, 1), random.whole(-1, 1)}; };
    const Vec start{large(), large()}, step{large(), large()}, tilt = nudge();
    const Vec a = start, b = start + step * 2.0, c = start + step + tilt, d = start + step * 3.0 + tilt + nudge();

    const Wide turn = wide(b.x - a.x) * wide(c.y - a.y) - wide(b.y - a.y) * wide(c.x - a.x);
    REQUIRE(orientation(a, b, c) == signOf(turn));

    const double y = c.y + random.whole(0, 2);
    const auto scaledX = [&](Vec top, Vec bottom) {
      return wide(top.x) * wide(bottom.y - y) + wide(bottom.x) * wide(y - top.y);
    };
    const int expected = signOf(scaledX(a, b) * wide(d.y - c.y) - scaledX(c, d) * wide(b.y - a.y));
    REQUIRE(compareAt(y, a, b, c, d) == expected);
    zeros += static_cast<int>(expected == 0);
  }
  CHECK(zeros > 100);
}
