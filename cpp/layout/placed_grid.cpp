#include "layout/placed_grid.hpp"

#include <bit>
#include <utility>

#include "base/sort_key.hpp"
#include "math/tolerance.hpp"

namespace hitmask {
namespace {

Vec cellAt(Vec point, Vec perCell) {
  constexpr double lumpedBeyond = 0x1p48;
  return toVec(simd::floor(lanes(lesser(Vec(lumpedBeyond), greater(Vec(-lumpedBeyond), point * perCell)))));
}

[[gnu::always_inline]] inline bool meet(const Box& a, const Box& b) {
  return !simd::any(
      simd::as<simd::U32x4>(simd::greater(lanes(a.min), lanes(b.min)) > simd::lesser(lanes(a.max), lanes(b.max))));
}

}  // namespace

[[clang::minsize]] PlacedGrid::PlacedGrid(std::span<const Item> items, std::size_t obstacleCount, double leastGap,
                                          double leastSlack)
    : padding(leastGap), minSlack(leastSlack), buckets(std::bit_ceil(2 * (items.size() + obstacleCount) + 1), -1) {
  entries.reserve(items.size() + obstacleCount);
  // Choose the cell size from a sample of the items, so that most items go in level 1.
  std::array<SortKey, 31> sizes;
  for (int axis = 0; axis < 2; axis++) {
    for (std::size_t i = 0; i < sizes.size(); i++) {
      sizes[i].key = items.empty() ? 0 : items[i * items.size() / sizes.size()].box().size()[axis];
    }
    sortByKey(sizes);
    const double median = sizes[sizes.size() / 2].key, most = sizes.back().key;
    cellSize[axis] = (median > 0 ? std::min(most, 2 * median) : most) + padding;
  }
  cellSize = largest(cellSize) > 0 ? greater(cellSize, Vec(largest(cellSize) / 64)) : Vec(1);
}

std::size_t PlacedGrid::bucketOf(int level, unsigned column, unsigned row) const {
  // The cells of a column get consecutive buckets, since searches run along y.
  return (((column + level * 0x632be5abU) * 0x9e3779b1U >> 8) + row) & (buckets.size() - 1);
}

[[gnu::noinline]] void PlacedGrid::add(const Outline& outline, int item) {
  const Box& box = outline.box;
  if (box.isEmpty()) return;
  const double cells = largest((box.size() + padding) / cellSize);
  int level = 0;
  double scale = 0.25;
  for (; level < levelCount - 1 && cells > 1.5 * scale; level++) scale *= 4;
  Grid& grid = grids[level];
  grid.perCell = 1.0 / (cellSize * scale);
  grid.reach = greater(grid.reach, box.size());
  grid.corners.include(box.min);
  grid.count++;
  levelsInUse |= 1U << level;
  const auto cell = simd::as<simd::U32x4>(simd::wholeToInts(lanes(cellAt(box.min, grid.perCell))));
  entries.push_back({outline, item, std::exchange(buckets[bucketOf(level, cell[0], cell[2])], count()),
                     std::exchange(grid.first, count())});
  for (Cache& cache : caches) {
    if (meet(box, cache.region)) cache.entries.push_back(&entries.back());
  }
}

[[gnu::noinline]] void PlacedGrid::gather(Cache& cache, const Box& region, int sign) {
  cache.region = region;
  cache.entries.clear();
  const auto walk = [&](int at, int Entry::* next) {
    for (; at >= 0; at = entries[at].*next) {
      // Branchless, since about half of the entries miss.
      const std::size_t found = cache.entries.size();
      cache.entries.push_back(&entries[at]);
      cache.entries.resizeUnset(found + static_cast<std::size_t>(meet(entries[at].outline.box, region)));
    }
  };
  for (unsigned left = levelsInUse; left != 0; left &= left - 1) {
    const int level = std::countr_zero(left);
    const Grid& grid = grids[level];
    const Box corners = grid.corners & Box{region.min - grid.reach, region.max};
    // Points and level lines never block each other, however many share a cell.
    if (corners.isEmpty() || grid.reach.y + region.size().y == 0) continue;
    const Vec first = cellAt(corners.min, grid.perCell), size = cellAt(corners.max, grid.perCell) - first + 1.0;
    if (size.x * size.y > grid.count + 16) {
      walk(grid.first, &Entry::nextInGrid);
      continue;
    }
    const auto start = simd::as<simd::U32x4>(simd::wholeToInts(lanes(first))),
               counts = simd::as<simd::U32x4>(simd::wholeToInts(lanes(size)));
    for (unsigned row = 0; row < counts[2]; row++) {
      for (unsigned column = 0; column < counts[0]; column++)
        walk(buckets[bucketOf(level, start[0] + column, start[2] + (sign > 0 ? row : counts[2] - 1 - row))],
             &Entry::next);
    }
  }
}

std::span<const PlacedGrid::Entry* const> PlacedGrid::near(const Box& box) {
  gather(caches[0], box.grown(Vec(padding)), 1);
  return caches[0].entries;
}

[[gnu::always_inline]] inline double PlacedGrid::slackBetween(const Outline& fixed, const Outline& moving) const {
  const double reach = greater(largest(fixed.box.min), largest(fixed.box.max));
  const double thickness = lesser(moving.thickness, fixed.thickness);
  return greater(minSlack, touchTolerance(thickness < infinity ? thickness : padding, reach) / 2);
}

/// The first height from this one at which none of the cached entries blocks the outline.
double PlacedGrid::passAll(const Cache& cache, const Outline& moving, double spread, double height, int sign) const {
  const std::size_t size = cache.entries.size();
  const double middle = moving.position.x + spread / 2;
  // Goes round the entries until a whole lap leaves the height as it is.
  for (std::size_t at = 0, left = size; left-- > 0; at = at + 1 == size ? 0 : at + 1) {
    const Outline& fixed = cache.entries[at]->outline;
    double passed = height;
    if (fixed.pass == nullptr && moving.pass == nullptr) {
      const double apart = std::abs(middle - fixed.position.x) + spread / 2, above = height - fixed.position.y;
      const double radii = padding + (moving.radius + fixed.radius), squared = radii * radii - apart * apart;
      if (!(above * above < squared)) continue;
      const double half = std::sqrt(squared);
      if (std::abs(above) < half - slackBetween(fixed, moving)) passed = fixed.position.y + sign * half;
    } else {
      const Box reach = moving.box.shifted({0, height}).grown(Vec(padding));
      if (!meet(reach, fixed.box)) continue;
      const double slack = slackBetween(fixed, moving);
      if (lesser(reach.max.y - fixed.box.min.y, fixed.box.max.y - reach.min.y) <= slack) continue;
      passed = (fixed.pass != nullptr ? fixed : moving).pass(fixed, moving, spread, height, sign, padding, slack);
    }
    if (!(sign * passed > sign * height)) continue;
    height = passed;
    left = size;
  }
  return height;
}

[[gnu::noinline]] bool PlacedGrid::advance(const Outline& moving, double spread, double& height, int sign, int step) {
  if (moving.box.isEmpty()) return true;
  Cache& cache = caches[sign > 0 ? 0 : 1];
  const double start = height;
  for (bool isGathered = false;; isGathered = true) {
    height = passAll(cache, moving, spread, height, sign);
    Box region = moving.box.shifted({0, height}).grown(Vec(padding));
    if ((region & cache.region) == region || (isGathered && height == start)) return true;
    if (height != start) return false;
    const double ahead = region.size().y * std::min(1 + step, 8) * 0.6;
    region.include({{lesser(region.min.x, focus.min - padding), region.min.y - (sign < 0 ? ahead : 0)},
                    {greater(region.max.x + spread, focus.max + padding), region.max.y + (sign > 0 ? ahead : 0)}});
    gather(cache, region, sign);
  }
}

double PlacedGrid::firstFree(const Item& item, double height, int sign) {
  const Outline moving = item.outlineAt(0);
  for (int step = 0; !advance(moving, 0, height, sign, step);) step++;
  return height;
}

bool PlacedGrid::isFree(const Item& item, double height) {
  double free = height;
  return advance(item.outlineAt(0), 0, free, 1, 0) && free == height;
}

}  // namespace hitmask
