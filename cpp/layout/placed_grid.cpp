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

PlacedGrid::Entry entryOf(const Item& item, int index, double height) {
  const Vec position(item.value, height);
  if (item.slabShape == nullptr)
    return {position, item.radius, item.radius > 0 ? 2 * item.radius : infinity, {}, item.box().shifted(position),
            index};
  const SlabShape& slabShape = *item.slabShape;
  const Slab* cover = slabShape.slabs.size() > 8 ? &slabShape.cover : nullptr;
  return {position, 0, slabShape.thickness, slabShape.slabs, slabShape.reach.shifted(position), index, cover};
}

/// passSlabs() for two entries. Their covers serve as an early out.
double pass(const PlacedGrid::Entry& fixed, const PlacedGrid::Entry& moving, double spread, double y, int sign,
            double padding, double slack) {
  const double across = moving.position.x - fixed.position.x;
  const Interval xs{across, across + spread};
  if (fixed.cover != nullptr && moving.cover != nullptr &&
      passSlabs({fixed.cover, 1}, {moving.cover, 1}, xs, y, sign, padding + 8 * slack, slack) == y)
    return y;
  const Slab fixedDisc{.radius = fixed.radius}, movingDisc{.radius = moving.radius};
  return passSlabs(fixed.slabs.empty() ? std::span(&fixedDisc, 1) : fixed.slabs,
                   moving.slabs.empty() ? std::span(&movingDisc, 1) : moving.slabs, xs, y, sign, padding, slack);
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

std::size_t PlacedGrid::bucketOf(int level, Vec cell) const {
  const auto whole = simd::as<simd::U32x4>(simd::wholeToInts(lanes(cell)));
  // The cells of a column get consecutive buckets, since searches run along y.
  return (((whole[0] + level * 0x632be5abU) * 0x9e3779b1U >> 8) + whole[2]) & (buckets.size() - 1);
}

void PlacedGrid::add(const Item& item, int index, double height) {
  insert(entryOf(item, index, height));
}

void PlacedGrid::addObstacle(const Slab& slab, double thickness) {
  insert({Vec(0), 0, thickness, {&slab, 1}, slab.box(), -1});
}

[[gnu::noinline]] void PlacedGrid::insert(Entry entry) {
  if (entry.box.isEmpty()) return;
  const Vec size = entry.box.size();
  const double cells = largest((size + padding) / cellSize);
  int level = 0;
  double scale = 0.25;
  for (; level < levelCount - 1 && cells > 1.5 * scale; level++) scale *= 4;
  Grid& grid = grids[level];
  grid.perCell = 1.0 / (cellSize * scale);
  grid.reach = greater(grid.reach, size);
  grid.count++;
  levelsInUse |= 1U << level;
  entry.nextInGrid = std::exchange(grid.first, count());
  entry.next = std::exchange(buckets[bucketOf(level, cellAt(entry.box.min, grid.perCell))], count());
  entries.push_back(entry);
}

void PlacedGrid::startSearch() {
  for (unsigned left = levelsInUse; left != 0; left &= left - 1) grids[std::countr_zero(left)].rowsDone = -infinity;
}

[[gnu::noinline]] void PlacedGrid::gather(const Box& box, int sign) {
  gathered.clear();
  const Box reach = box.grown(Vec(padding));
  const auto consider = [&](const Entry& entry) {
    if (greater(entry.box.min.x - reach.max.x, reach.min.x - entry.box.max.x) <= 0) gathered.push_back(&entry);
  };
  for (unsigned left = levelsInUse; left != 0; left &= left - 1) {
    const int level = std::countr_zero(left);
    Grid& grid = grids[level];
    // Points never overlap points, however many share a cell.
    if (grid.reach + reach.size() == Vec(0)) continue;
    const Vec first = cellAt(reach.min - grid.reach, grid.perCell), last = cellAt(reach.max, grid.perCell);
    const double from = greater(sign > 0 ? first.y : -last.y, grid.rowsDone + 1), to = sign > 0 ? last.y : -first.y;
    if (from > to) continue;
    grid.rowsDone = to;
    if ((to - from + 1) * (last.x - first.x + 1) > grid.count + 16) {
      grid.rowsDone = infinity;
      for (int at = grid.first; at >= 0; at = entries[at].nextInGrid) consider(entries[at]);
      continue;
    }
    const int columns = floorWithin(last.x - first.x + 1, 0, maxVertices),
              rows = floorWithin(to - from + 1, 0, maxVertices);
    for (int column = 0; column < columns; column++) {
      const std::size_t start = bucketOf(level, {first.x + column, sign > 0 ? from : -to});
      for (int row = 0; row < rows; row++) {
        for (int at = buckets[(start + row) & (buckets.size() - 1)]; at >= 0; at = entries[at].next)
          consider(entries[at]);
      }
    }
  }
}

std::span<const PlacedGrid::Entry* const> PlacedGrid::near(const Box& box) {
  startSearch();
  gather(box, 1);
  return gathered;
}

double PlacedGrid::advance(const Item& item, double height, int sign, double spread, bool stopsAtFirst) {
  const Entry own = entryOf(item, -1, 0);
  if (own.box.isEmpty()) return height;
  const auto slackWith = [&](const Entry& entry) {
    const double reach = greater(largest(entry.box.min), largest(entry.box.max));
    const double thickness = lesser(own.thickness, entry.thickness);
    return greater(minSlack, touchTolerance(thickness < infinity ? thickness : padding, reach) / 2);
  };
  startSearch();
  blocks.clear();
  for (double reached = sign * height;;) {
    gather(own.box.shifted({0, sign * reached}), sign);
    for (const Entry* entry : gathered) {
      const double middle = sign * entry->position.y, across = item.value - entry->position.x;
      if (own.slabs.empty() && entry->slabs.empty()) {
        const double apart = greater(std::abs(across), std::abs(across + spread)),
                     radii = padding + (own.radius + entry->radius);
        const double half = std::sqrt(radii * radii - apart * apart);
        if (middle + half > reached) blocks.push_back({middle - half, middle + half, slackWith(*entry), nullptr, 0});
      } else {
        const double low = entry->box.min.y - own.box.max.y - padding,
                     high = entry->box.max.y - own.box.min.y + padding;
        blocks.push_back({sign > 0 ? low : -high, sign > 0 ? high : -low, slackWith(*entry), entry, -infinity});
      }
    }

    const double before = reached;
    for (double last = -infinity; last < reached;) {
      last = reached;
      std::size_t kept = 0;
      for (Block block : blocks) {
        if (block.from + block.slack < reached && reached < block.to - block.slack) {
          if (block.entry == nullptr) {
            reached = block.to;
          } else if (std::exchange(block.passedAt, reached) != reached) {
            const Entry& entry = *block.entry;
            const double from = sign * reached - entry.position.y,
                         to = pass(entry, own, spread, from, sign, padding, block.slack);
            if (to != from) reached = greater(reached, sign * (entry.position.y + to));
          }
        }
        blocks[kept] = block;
        kept += static_cast<std::size_t>(reached < block.to - block.slack);
      }
      blocks.resize(kept);
    }
    if (reached == before || stopsAtFirst) return sign * reached;
  }
}

}  // namespace hitmask
