#pragma once

#include <array>
#include <bit>
#include <cstdint>

#include "2d/mask/pixel_rect.hpp"
#include "base/simd.hpp"

/// A mask's mip pyramid as a tree with 16 branches a node, and sets of those branches.
namespace hitmask {

using U64x2 = std::uint64_t __attribute__((vector_size(16)));

/// Calls visit(index) for each set bit.
template <class Visit>
void forEachCell(unsigned cells, Visit visit) {
  for (; cells != 0; cells &= cells - 1) visit(std::countr_zero(cells));
}

/// 4 x 4 cells of an even mip level of a mask.
struct Tile {
  int level;
  /// The top-left cell, counted in cells of that level.
  int x;
  int y;

  /// The tile that subdivides a cell. Cells are numbered 0 to 15 in row-major order.
  Tile child(int cell) const { return {level - 2, 4 * (x + (cell & 3)), 4 * (y + (cell >> 2))}; }

  PixelRect pixelsOf(int cell) const {
    const int left = (x + (cell & 3)) << level, top = (y + (cell >> 2)) << level, size = 1 << level;
    return {{left, left + size}, {top, top + size}};
  }

  /// A bit for each cell that the region reaches into. The region must lie within the tile.
  unsigned cellsOver(const PixelRect& region) const {
    const Span columns = region.x.coarsened(level).shifted(-x), rows = region.y.coarsened(level).shifted(-y);
    return ((1U << columns.end) - (1U << columns.begin)) * 0x1111 & ((1U << 4 * rows.end) - (1U << 4 * rows.begin));
  }

  /// The finest tile, of at least that level, that contains the region and lies within one strip, as every child does.
  static Tile around(const PixelRect& region, int leastLevel) {
    const int longest = std::max(region.x.size(), region.y.size());
    for (int level = std::max(leastLevel, std::bit_width(static_cast<unsigned>(longest - 1)) - 1) & ~1;; level += 2) {
      const Span columns = region.x.coarsened(level), rows = region.y.coarsened(level);
      const int x = std::min(columns.begin, (columns.begin & ~15) + 12);
      if (columns.end - x <= 4 && rows.size() <= 4) return {level, x, rows.begin};
    }
  }
};

/// A set of cells for each of the 16 children of a tile, one bit a cell.
struct CellSets {
  std::array<std::uint16_t, 16> of;

  simd::U16x8 half(int which) const { return simd::load<simd::U16x8>(&of[which == 0 ? 0 : 8]); }

  CellSets operator&(const CellSets& other) const {
    return simd::as<CellSets>(std::array{half(0) & other.half(0), half(1) & other.half(1)});
  }

  CellSets without(const CellSets& other) const {
    return simd::as<CellSets>(std::array{half(0) & ~other.half(0), half(1) & ~other.half(1)});
  }

  /// A bit for each child whose set is not empty.
  unsigned children() const {
    return simd::signBits(simd::as<simd::U16x8>(half(0) == 0), simd::as<simd::U16x8>(half(1) == 0)) ^ 0xffff;
  }

  /// The cells of eight of the children, in the order of the mask: eight rows of 16 cells.
  simd::U16x8 rows(int which) const {
    // Transposes each 4 x 4 nibbles, by exchanging 2 x 2 blocks and then nibbles within the blocks.
    auto nibbles = simd::as<U64x2>(half(which));
    const auto exchange = [&](std::uint64_t lower, int distance) {
      const U64x2 differing = (nibbles ^ nibbles >> distance) & lower;
      nibbles ^= differing ^ differing << distance;
    };
    exchange(0x00000000ff00ff00, 24);
    exchange(0x0000f0f00000f0f0, 12);
    return simd::as<simd::U16x8>(nibbles);
  }

  int count() const {
    const auto words = simd::as<std::array<std::uint64_t, 4>>(of);
    return std::popcount(words[0]) + std::popcount(words[1]) + std::popcount(words[2]) + std::popcount(words[3]);
  }

  /// Calls visit(child, cell) for each cell. One loop for all mispredicts once, and not once for each child.
  template <class Visit>
  void forEach(Visit visit) const {
    auto left = of;
    for (unsigned pending = children(); pending != 0;) {
      const int child = std::countr_zero(pending);
      const unsigned cells = left[child], rest = cells & (cells - 1);
      left[child] = static_cast<std::uint16_t>(rest);
      pending ^= static_cast<unsigned>(rest == 0) << child;
      visit(child, std::countr_zero(cells));
    }
  }
};

}  // namespace hitmask
