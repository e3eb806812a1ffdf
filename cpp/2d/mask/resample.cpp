#include "2d/mask/resample.hpp"

#include "2d/mask/paint.hpp"
#include "2d/mask/scan.hpp"

namespace hitmask {

Mask downsample(const Mask& mask, double factor) {
  // An edge within rounding error of a coarse pixel's edge does not reach into that pixel.
  const auto coarsen = [factor](Span fine) {
    const double slack = sizeTolerance / factor;
    return Span{0, maxMaskSide}.cellsIn(fine.begin / factor + slack, fine.end / factor - slack);
  };
  Mask coarse(coarsen(mask.frame().x).end, coarsen(mask.frame().y).end, mask.pixelSize() * factor);
  for (int y = 0; y < mask.height(); y++) {
    const Span rows = coarsen({y, y + 1});
    forEachRun(mask, mask.frame().x, y, [&](Span run) { fill(coarse, {coarsen(run), rows}, true); });
  }
  return coarse;
}

Mask turnCounterclockwise(const Mask& mask) {
  Mask turned(mask.height(), mask.width(), mask.pixelSize());
  for (int y = 0; y < mask.height(); y++) {
    forEachRun(mask, mask.frame().x, y,
               [&](Span run) { fill(turned, {{y, y + 1}, {mask.width() - run.end, mask.width() - run.begin}}, true); });
  }
  return turned;
}

}  // namespace hitmask
