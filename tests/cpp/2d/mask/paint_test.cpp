#include "2d/mask/paint.hpp"

#include <catch2/catch_test_macros.hpp>

#include "support/random.hpp"
#include "support/reference.hpp"

using namespace hitmask;
using namespace hitmask::testing;

namespace {

bool blended(Blend blend, bool source, bool destination, bool isInRect) {
  switch (blend) {
    case Blend::over:
      return source || destination;
    case Blend::in:
      return source && destination;
    case Blend::out:
      return source && !destination;
    case Blend::copy:
      return source;
    case Blend::keep:
      return destination;
    case Blend::erase:
      return destination && !source;
    case Blend::toggle:
      return source != destination;
    case Blend::clear:
      return destination && !isInRect;
  }
  return false;
}

bool coversCentre(const Box& box, int x, int y) {
  return box.min.x < x + 0.5 && x + 0.5 <= box.max.x && box.min.y < y + 0.5 && y + 0.5 <= box.max.y;
}

/// A box on a quarter-pixel grid, so that ties are common and exact.
Box randomBox(Random& random, int low, int high) {
  const auto quarters = [&](int from, int to) {
    return Vec{random.whole(4 * from, 4 * to), random.whole(4 * from, 4 * to)} / 4.0;
  };
  const Vec corner = quarters(low, high);
  return {corner, corner + quarters(1, 60)};
}

}  // namespace

TEST_CASE("fillRect blends each pixel whose centre it covers, seeds 0 to 399") {
  for (int seed = 0; seed < 400; seed++) {
    CAPTURE(seed);
    Random random(seed);
    Mask mask = random.mask(80);
    const Box box = randomBox(random, -30, 70);
    const auto blend = static_cast<Blend>(seed % 8);
    const std::string expected = picture(mask.width(), mask.height(), [&](int x, int y) {
      return blended(blend, coversCentre(box, x, y), mask.get(x, y), coversCentre(box, x, y));
    });
    fillRect(mask, box, blend);
    REQUIRE(picture(mask) == expected);
  }
}

TEST_CASE("drawImage takes the texel under each centre, also from itself, seeds 0 to 799") {
  for (int seed = 0; seed < 800; seed++) {
    CAPTURE(seed);
    Random random(seed);
    Mask mask = random.mask(80);
    const Mask other = random.mask(70);
    const Mask& source = random.chance(0.2) ? mask : other;
    Box from = random.chance(0.5) ? source.frame().box() : randomBox(random, -10, 20), to = randomBox(random, -30, 60);
    if (random.chance(0.5)) to.max = to.min + (from.max - from.min);
    if (source.frame().cellsIn(from).isEmpty()) from = source.frame().box();
    const auto blend = static_cast<Blend>(seed % 8);

    const std::string expected = picture(mask.width(), mask.height(), [&](int x, int y) {
      const Vec at = from.min + (Vec(x, y) + 0.5 - to.min) * (from.max - from.min) / (to.max - to.min);
      const glm::ivec2 texel(glm::ceil(at) - 1.0);
      const bool isDrawn =
          coversCentre(to, x, y) && source.frame().x.contains(texel.x) && source.frame().y.contains(texel.y);
      return blended(blend, isDrawn && source.get(texel.x, texel.y), mask.get(x, y), isDrawn);
    });
    drawImage(mask, source, from, to, blend);
    REQUIRE(picture(mask) == expected);
  }
}

TEST_CASE("draw blends each pixel whose centre the placed shape covers, seeds 0 to 399") {
  for (int seed = 0; seed < 400; seed++) {
    CAPTURE(seed);
    Random random(seed);
    Mask mask = random.mask(50, 40, seed % 3 == 0 ? 0.5 : 1);
    const Mask source = random.mask(40);
    Pose pose{.position = {random.real(-20, 40), random.real(-20, 40)}};
    if (random.chance(0.7)) pose = {pose.position, random.angle(), {random.real(0.3, 3) * random.sign(), 1.2}, {9, 4}};
    const PlacedMask shape(source, Placement::from(pose));
    const auto blend = static_cast<Blend>(seed % 8);

    const std::string expected = picture(mask.width(), mask.height(), [&](int x, int y) {
      const Vec centre = (Vec(x, y) + 0.5) * mask.pixelSize();
      const glm::ivec2 at(glm::floor(glm::inverse(shape.placement.linear) * (centre - shape.placement.apply(Vec(0)))));
      return blended(blend, source.get(at.x, at.y), mask.get(x, y), source.get(at.x, at.y));
    });
    draw(mask, shape, blend);
    REQUIRE(picture(mask) == expected);
  }
}

TEST_CASE("a shape whose edges pass through centres draws as its rect does, whichever way it faces") {
  const Mask block = maskOf(4, 4, [](int, int) { return true; });
  Mask expected(10, 10);
  fillRect(expected, {{2.5, 2.5}, {6.5, 6.5}}, Blend::over);
  for (int facing = 0; facing < 8; facing++) {
    Mask mask(10, 10);
    const Pose pose{{4.5, 4.5}, facing * std::numbers::pi / 2, {facing < 4 ? 1 : -1, 1}, {2, 2}};
    draw(mask, {block, Placement::from(pose)}, Blend::over);
    CHECK(picture(mask) == picture(expected));
  }
}

TEST_CASE("crop copies any rect, with clear pixels outside, seeds 0 to 199") {
  for (int seed = 0; seed < 200; seed++) {
    CAPTURE(seed);
    Random random(seed);
    const Mask mask = random.mask(100);
    const int left = random.whole(-70, 100), top = random.whole(-20, 60), width = random.side(100);
    REQUIRE(picture(crop(mask, {{left, left + width}, {top, top + 30}}, 1)) ==
            picture(width, 30, [&](int x, int y) { return mask.get(left + x, top + y); }));
  }
}
