#include "support/reference.hpp"

#include <numeric>

namespace hitmask::testing {

double shareCovered(const Quad& quad, int x, int y) {
  std::array<Vec, 16> points{};
  int count = 0;
  for (const Vec corner : quad) points[count++] = corner - Vec(x, y);
  for (int side = 0; side < 4; side++) {
    const auto depth = [side](Vec point) { return side < 2 ? point[side] : 1 - point[side - 2]; };
    std::array<Vec, 16> kept{};
    int keptCount = 0;
    for (int i = 0; i < count; i++) {
      const Vec from = points[i], to = points[(i + 1) % count];
      if (depth(from) >= 0) kept[keptCount++] = from;
      if (depth(from) * depth(to) < 0)
        kept[keptCount++] = from + (to - from) * (depth(from) / (depth(from) - depth(to)));
    }
    points = kept;
    count = keptCount;
  }
  double twice = 0;
  for (int i = 0; i < count; i++) twice += glm::determinant(Linear(points[i], points[(i + 1) % count]));
  return std::abs(twice) / 2;
}

ReferenceOverlap::ReferenceOverlap(const PlacedMask& a, const PlacedMask& b)
    : shares(static_cast<std::size_t>(a.mask.width()) * a.mask.height()), width(a.mask.width()) {
  const Linear toA = glm::inverse(a.placement.linear);
  forEachSolid(b.mask, [&](int column, int row) {
    Quad quad = cornersOf(b.placement, column, row);
    Vec low(1e18), high(-1e18);
    for (Vec& corner : quad) {
      corner = toA * (corner - a.placement.apply(Vec(0)));
      low = glm::min(low, corner);
      high = glm::max(high, corner);
    }
    const Vec size(width, a.mask.height());
    const glm::ivec2 begin(glm::clamp(low, Vec(0), size)), end(glm::clamp(glm::ceil(high), Vec(0), size));
    for (int y = begin.y; y < end.y; y++) {
      for (int x = begin.x; x < end.x; x++) {
        if (a.mask.get(x, y)) shares[y * width + x] += shareCovered(quad, x, y);
      }
    }
  });
}

bool ReferenceOverlap::any() const {
  return std::ranges::any_of(shares, [](double share) { return share > 1e-12; });
}

double ReferenceOverlap::pixels() const {
  return std::accumulate(shares.begin(), shares.end(), 0.0);
}

}  // namespace hitmask::testing
