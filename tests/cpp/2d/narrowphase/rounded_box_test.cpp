#include "2d/narrowphase/rounded_box.hpp"

#include <catch2/catch_test_macros.hpp>

#include "math/tolerance.hpp"
#include "support/random.hpp"

using namespace hitmask;
using namespace hitmask::testing;

TEST_CASE("the circle test is right whenever it answers, and answers unless they nearly touch, seeds 0 to 2999") {
  for (int seed = 0; seed < 3000; seed++) {
    CAPTURE(seed);
    Random random(seed);
    const double scale = seed % 10 == 0 ? std::exp(random.real(-400, -300)) : std::exp(random.real(-20, 20));
    const auto spot = [&] { return Vec{random.real(-50, 50), random.real(-50, 50)} * scale; };
    const RoundedBox a{spot(), Vec(0), random.real(1, 9) * scale, spot()};
    RoundedBox b{spot(), Vec(0), random.real(1, 9) * scale, Vec(0)};
    const double share = random.sign() * std::exp(random.real(-35, 0)), radii = a.radius + b.radius;
    b.move = a.corner + a.move - b.corner + toVec(direction(random.angle())) * (radii * (1 + share));

    const std::optional<bool> answer = circlesOverlapIfClearCut(a, b);
    if (answer) {
      REQUIRE(*answer == (share < 0));
      REQUIRE(std::abs(share) * radii > touchTolerance(radii, 100 * scale));
    } else {
      REQUIRE((std::abs(share) < 1e-8 || seed % 10 == 0));
    }
  }
}

TEST_CASE("the circle test does not answer for numbers that are out of range") {
  const RoundedBox unit{Vec(0), Vec(0), 1, Vec(0)};
  CHECK_FALSE(circlesOverlapIfClearCut(unit, {Vec(0), Vec(0), -0.5, Vec(0)}).has_value());
  CHECK_FALSE(circlesOverlapIfClearCut(unit, {{notANumber, 0}, Vec(0), 1, Vec(0)}).has_value());
  CHECK_FALSE(circlesOverlapIfClearCut({Vec(0), Vec(0), 1, {0, 2 * maxCoordinate}}, unit).has_value());
}
