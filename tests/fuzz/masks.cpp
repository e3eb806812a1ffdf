// Fuzzes a mask with a sequence of edits, checking that its cached summary stays correct.
#include <vector>

#include "2d/geometry/simplify.hpp"
#include "2d/mask/islands.hpp"
#include "2d/mask/morphology.hpp"
#include "2d/mask/resample.hpp"
#include "2d/mask/scan.hpp"
#include "2d/mask/trace.hpp"
#include "2d/mask/transfer.hpp"
#include "2d/query/area.hpp"
#include "2d/query/overlap.hpp"
#include "2d/query/raster.hpp"
#include "fuzz/support/shapes.hpp"

namespace hitmask::fuzzing {
namespace {

Mask& maskOf(const Shape& shape) {
  return store::get(store::masks, shape.handle);
}

Box boxFrom(Input& input) {
  const Vec corner = input.vec(), opposite = corner + input.vec();
  trace(corner, ", ", opposite - corner, "; ");
  return {lesser(corner, opposite), greater(corner, opposite)};
}

void edit(Input& input, Shapes& shapes, const Shape& own) {
  const int kind = input.whole(0, 5);
  const Blend blend = input.upTo(Blend::clear);
  trace("\nedit ", kind, " with blend ", static_cast<int>(blend), ": ");
  if (kind == 0) return fillRect(maskOf(own), boxFrom(input), blend);
  if (kind == 1) return invert(maskOf(own));
  if (kind == 2) {
    const PlacedShape drawn = input.rarely(8) ? PlacedShape{own, Placement::from(shapes.pose())} : shapes.placed();
    return draw(maskOf(own), drawn, blend);
  }
  const Shape source = kind == 3 ? own : shapes.mask();
  if (kind == 5) {
    const glm::ivec2 at{input.whole(-80, 80), input.whole(-80, 80)};
    return put(maskOf(own), maskOf(source), at.x, at.y);
  }
  const Box from = boxFrom(input);
  drawImage(maskOf(own), maskOf(source), from, boxFrom(input), blend);
}

void checkDerived(Input& input, const Mask& mask) {
  const int kind = input.whole(0, 4);
  const double amount = input.length();
  trace("\nderive ", kind, " by ", amount);
  if (kind == 0) require(dilate(mask, std::min(amount, 40.0)).count() >= mask.count());
  if (kind == 1) require(erode(mask, amount).count() <= mask.count());
  if (kind == 2) require((downsample(mask, 1 + amount).count() > 0) == (mask.count() > 0));
  if (kind == 3) {
    int count = 0;
    for (const MaskPart& part : islands(mask)) count += part.mask.count();
    require(count == mask.count());
  }
  if (kind != 4) return;
  const Rings rings = hitmask::trace(mask);
  require(areaOf(trapezoidsOf(rings)) == mask.count());
  const int most = input.whole(3, 40);
  require(std::ssize(simplify(rings, amount, most).points) <= most);
}

/// Compares the mask with a copy of its bits, whose summary is computed from scratch rather than updated by edits.
void checkAgainstCopy(Input& input, Shapes& shapes, const Shape& own) {
  const Placement placement = Placement::from(shapes.pose());
  const PlacedShape a{own, placement}, b = input.flag() ? shapes.placed() : shapes.placed(&Shapes::mask);
  const Mask& mask = maskOf(own);
  Mask copy(mask.width(), mask.height(), mask.pixelSize());
  std::vector<std::uint8_t> bits(std::size_t(bytesPerRow(mask)) * mask.height());
  writeBits(mask, mask.frame().y, bits.data());
  readBits(copy, mask.frame().y, bits.data());
  require(copy.count() == mask.count());
  if (!placement.isWithinLimits()) return;

  const bool isHit = overlaps(a, b);
  const double shared = overlapArea(a, b);
  require(areFinite(shared) && shared >= 0);
  require(overlappedPixels(a, b).has_value() == isHit || !input.isTame);
  require(copy.tightBounds() == mask.tightBounds());
  std::swap(maskOf(own), copy);
  require(overlaps(a, b) == isHit || !input.isTame);
  std::swap(maskOf(own), copy);
}

}  // namespace

void fuzz(Input& input) {
  Shapes shapes(input);
  const Shape own = shapes.mask();
  while (!input.isExhausted()) {
    const int step = input.whole(0, 3);
    attempt([&] {
      if (step == 0) return checkDerived(input, maskOf(own));
      if (step == 1) return checkAgainstCopy(input, shapes, own);
      edit(input, shapes, own);
    });
  }
}

}  // namespace hitmask::fuzzing
