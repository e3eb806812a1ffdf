#include "2d/mask/trace.hpp"

#include <bit>

#include "2d/mask/contour.hpp"
#include "base/status.hpp"

namespace hitmask {
namespace {

/// Traces one ring, starting rightwards along the top edge of pixel `start`, whose top-left must be a corner of the
/// ring. Marks in `passed` each pixel whose top edge it follows.
void followRing(const Mask& mask, glm::ivec2 start, Mask& passed, Rings& rings) {
  constexpr glm::ivec2 rightwards(1, 0);
  Contour contour{start, rightwards};
  const glm::ivec2& corner = contour.corner;
  rings.points.emplace_back(start);
  while (true) {
    if (contour.heading == rightwards) passed.pixels()[corner.x >> 5][corner.y] |= Word{1} << (corner.x & 31);
    if (contour.step(mask) == 0) continue;
    if (corner == start && contour.heading == rightwards) break;
    rings.points.emplace_back(corner);
  }
  rings.closeRing();
}

}  // namespace

Rings trace(const Mask& mask) {
  Rings rings;
  Mask passed(mask.width(), mask.height());
  for (int y = 0; y < mask.height(); y++) {
    for (int strip = 0; strip < mask.pixels().count; strip++) {
      const Word tops = mask.pixels()[strip][y] & ~mask.pixels()[strip][y - 1];
      while (const Word fresh = tops & ~passed.pixels()[strip][y]) {
        followRing(mask, {32 * strip + std::countr_zero(fresh), y}, passed, rings);
        if (rings.points.size() > maxVertices) unwindCall(Status::tooManyVertices);
      }
    }
  }
  return rings;
}

}  // namespace hitmask
