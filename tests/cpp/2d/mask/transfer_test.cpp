#include "2d/mask/transfer.hpp"

#include <catch2/catch_test_macros.hpp>

#include "support/random.hpp"
#include "support/reference.hpp"

using namespace hitmask;
using namespace hitmask::testing;

TEST_CASE("RGBA is solid by threshold and colour key, and only within its rect, seeds 0 to 299") {
  for (int seed = 0; seed < 300; seed++) {
    CAPTURE(seed);
    Random random(seed);
    Mask mask = random.mask(100, 9);
    const int left = random.whole(0, 99);
    const PixelRect rect{{left, random.whole(left + 1, 100)}, {2, 7}};
    const SolidRule rule{static_cast<std::uint8_t>(seed % 3 == 0 ? 0 : random.whole(0, 255)),
                         random.chance(0.5) ? 0x80ff01 : -1, static_cast<std::uint8_t>(random.whole(0, 1))};
    std::vector<std::uint32_t> rgba(5 * rect.x.size() + 2 * rgbaMargin);
    for (std::uint32_t& pixel : rgba) {
      const std::uint32_t alpha =
          random.chance(0.5) ? (rule.threshold + random.whole(-1, 1)) & 255 : random.whole(0, 255);
      pixel = alpha << 24 | random.whole(0x7f, 0x82) << 16 | random.whole(0xfe, 0xff) << 8 | random.whole(0, 2);
    }
    const std::string expected = picture(100, 9, [&](int x, int y) {
      if (!rect.x.contains(x) || !rect.y.contains(y)) return mask.get(x, y);
      const std::uint32_t pixel = rgba[rgbaMargin + (y - 2) * rect.x.size() + x - left];
      bool isKey = rule.colorKey >= 0;
      for (const int shift : {0, 8, 16}) {
        isKey &= std::abs(static_cast<int>(pixel >> shift & 255) - (rule.colorKey >> shift & 255)) <= rule.keySlack;
      }
      return pixel >> 24 > rule.threshold && !isKey;
    });
    readRgba(mask, rect, rgba.data() + rgbaMargin, rule);
    REQUIRE(picture(mask) == expected);
  }
}

TEST_CASE("RGBA and bits say what each pixel is, seeds 0 to 99") {
  for (int seed = 0; seed < 100; seed++) {
    CAPTURE(seed);
    Random random(seed);
    const Mask mask = random.mask(100);
    const int width = mask.width(), height = mask.height(), stride = bytesPerRow(mask);

    std::vector<std::uint32_t> rgba(static_cast<std::size_t>(width) * height);
    writeRgba(mask, mask.frame().shifted(-3, 2), rgba.data());
    REQUIRE(picture(width, height, [&](int x, int y) { return rgba[y * width + x] == 0xff000000; }) ==
            picture(width, height, [&](int x, int y) { return mask.get(x - 3, y + 2); }));

    std::vector<std::uint8_t> bytes(static_cast<std::size_t>(stride) * height);
    writeBits(mask, mask.frame().y, bytes.data());
    REQUIRE(picture(width, height, [&](int x, int y) { return (bytes[y * stride + x / 8] >> x % 8 & 1) != 0; }) ==
            picture(mask));

    // Padding bits are ignored.
    for (int y = 0; y < height && width % 8 != 0; y++) bytes[y * stride + stride - 1] |= 0x80;
    Mask copy(width, height);
    readBits(copy, copy.frame().y, bytes.data());
    REQUIRE(picture(copy) == picture(mask));
  }
}
