#include "layout/fill/board.hpp"

#include <bit>
#include <numeric>

#include "2d/mask/paint.hpp"
#include "base/sort_key.hpp"

namespace hitmask {
namespace {

using simd::U32x4;

constexpr glm::ivec2 tileSize(32, 4);
/// A place may be this much farther than the nearest. Making sure would mean testing a wide ring of tiles each time.
constexpr double slack = 0.25;

}  // namespace

[[clang::minsize]] Board::Board(Mask taken, const Box& goals) : cells(std::move(taken)) {
  const glm::ivec2 first = -tileAt(goals.max), last = tileAt(cells.frame().box().max) - tileAt(goals.min);
  const int width = last.x - first.x + 1;
  const auto offsetOf = [&](int index) { return first + glm::ivec2(index % width, index / width); };
  Vector<SortKey> order(static_cast<std::size_t>(width) * (last.y - first.y + 1));
  for (int i = 0; i < std::ssize(order); i++) {
    const Vec apart = magnitudes(Vec(offsetOf(i)));
    order[i] = {glm::length(greater(Vec(0), apart - 1.0) * Vec(tileSize)), apart.x + apart.y, i};
  }
  sortByKey(order);
  spiral.reserve(order.size());
  for (const SortKey& entry : order) spiral.push_back({offsetOf(entry.index), entry.key});
}

glm::ivec2 Board::tileAt(Vec place) const {
  return glm::ivec2(floorWithin(place.x, 0, cells.width()), floorWithin(place.y, 0, cells.height())) / tileSize;
}

Footprint Board::footprintOf(const Mask& item, Vec corner) const {
  const PixelRect solid = item.tightBounds();
  if (solid.isEmpty()) return {};
  const glm::ivec2 middle((solid.x.begin + solid.x.end) / 2, (solid.y.begin + solid.y.end) / 2);
  Footprint footprint{corner + Vec(middle), solid.shifted(-middle.x, -middle.y)};
  int count = 0;
  for (int strip = 0; strip < item.pixels().count; strip++) {
    for (int y = solid.y.begin; y < solid.y.end; y++) {
      for (Word bits = item.pixels()[strip][y]; bits != 0; bits &= bits + (bits & -bits)) {
        const int start = std::countr_zero(bits), length = std::countr_one(bits >> start);
        footprint.runs.push_back({y - middle.y, Span{0, length}.shifted(32 * strip + start - middle.x)});
        count += length;
      }
    }
  }
  // Steps of the golden ratio visit a list evenly.
  int stride = static_cast<int>(0.618 * count), at = 0;
  while (std::gcd(stride, count) != 1) stride++;
  footprint.probes.resizeUnset(count);
  for (const auto& [y, span] : footprint.runs) {
    for (int x = span.begin; x < span.end; x++) {
      footprint.probes[at] = {(x >> 5) * cells.pixels().stride() + y, x & 31};
      at += stride - (at + stride >= count ? count : 0);
    }
  }
  // The search takes four at a time.
  while (footprint.probes.size() % 4 != 0) footprint.probes.push_back(footprint.probes[0]);
  return footprint;
}

/// A bit for each place in the tile.
[[gnu::always_inline]] inline U32x4 Board::freePlaces(const Footprint& footprint, glm::ivec2 tile) const {
  const Word* const words = cells.pixels()[tile.x] + std::ptrdiff_t{tile.y} * tileSize.y;
  const int nextStrip = cells.pixels().stride();
  U32x4 free = ~U32x4{};
  for (const auto *probe = footprint.probes.begin(), *end = footprint.probes.end(); probe != end && simd::any(free);) {
#pragma unroll
    for (int i = 0; i < 4; i++, probe++) {
      const Word* const at = words + probe->offset;
      free &= ~(simd::load(at) >> probe->shift | simd::load(at + nextStrip) << 1 << (31 - probe->shift));
    }
  }
  return free;
}

std::optional<glm::ivec2> Board::nearestFree(const Footprint& footprint, Vec goal, int& progress) const {
  goal = greater(Vec(0), lesser(goal, cells.frame().box().max));
  const glm::ivec2 start = tileAt(goal);
  // The tiles whose probes stay on the board.
  const PixelRect& own = footprint.bounds;
  const Span columns{(31 - own.x.begin) / 32, (cells.width() - own.x.end - 32) >> 5};
  const Span rows{(3 - own.y.begin) / 4, (cells.height() - own.y.end) >> 2};

  std::optional<glm::ivec2> nearest;
  double least = infinity;
  for (int step = progress; step < std::ssize(spiral); step++) {
    const double nearEnough = spiral[step].distance * (1 + slack);
    if (nearEnough * nearEnough >= least) break;
    const glm::ivec2 tile = start + spiral[step].offset, corner = tile * tileSize;
    const Vec gaps = greater(Vec(0), greater(Vec(corner) - goal, goal - Vec(corner + tileSize - 1)));
    if (glm::dot(gaps, gaps) >= least) continue;
    const U32x4 free = columns.contains(tile.x) && rows.contains(tile.y) ? freePlaces(footprint, tile) : U32x4{};
    if (!simd::any(free)) {
      progress += static_cast<int>(progress == step);
      continue;
    }
    for (int row = 0; row < tileSize.y; row++) {
      for (Word bits = free[row]; bits != 0; bits &= bits - 1) {
        const glm::ivec2 place = corner + glm::ivec2(std::countr_zero(bits), row);
        const double squared = glm::dot(Vec(place) - goal, Vec(place) - goal);
        if (squared < least) std::tie(least, nearest) = std::pair(squared, place);
      }
    }
  }
  return nearest;
}

void Board::take(const Footprint& footprint, glm::ivec2 place, double padding) {
  // Cells that are d apart along an axis have a gap of d - 1.
  const int reach = ceilWithin(padding, 0, std::max(cells.width(), cells.height()));
  for (int rows = reach, wider = -1; rows >= 0; rows--) {
    const double gap = std::max(rows - 1, 0);
    const int columns = ceilWithin(std::sqrt(padding * padding - gap * gap), 0, reach);
    if (columns == std::exchange(wider, columns)) continue;
    for (const auto& [y, x] : footprint.runs)
      fill(cells, PixelRect{{x.begin - columns, x.end + columns}, {y - rows, y + rows + 1}}.shifted(place.x, place.y),
           true);
  }
}

}  // namespace hitmask
