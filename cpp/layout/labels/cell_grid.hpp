#pragma once

#include <bit>

#include "base/vector.hpp"
#include "math/box.hpp"

namespace hitmask {

/// A spatial hash of numbered boxes, each listed in every cell that it meets.
class CellGrid {
 public:
  CellGrid(Vec cellSize, std::size_t capacity)
      : perCell(1.0 / cellSize), heads(std::bit_ceil(2 * capacity + 16) + 1, -1) {
    links.reserve(3 * capacity);
  }

  void add(const Box& box, int item) {
    forEachHome(box, [&](int& head) {
      if (firstFree < 0) {
        firstFree = static_cast<int>(links.size());
        links.push_back({0, -1});
      }
      const int link = std::exchange(firstFree, links[firstFree].next);
      links[link] = {item, std::exchange(head, link)};
    });
  }

  /// The box must be the one that the item was added with.
  void remove(const Box& box, int item) {
    forEachHome(box, [&](int& head) {
      int* at = &head;
      while (links[*at].item != item) at = &links[*at].next;
      const int link = std::exchange(*at, links[*at].next);
      links[link].next = std::exchange(firstFree, link);
    });
  }

  /// Calls visit(item) at least once for each item that meets the box, and for some others, until it returns false.
  template <class Visit>
  bool forEachNear(const Box& box, const Visit& visit) const {
    const auto walk = [&](std::size_t bucket) __attribute__((always_inline)) {
      for (int at = heads[bucket]; at >= 0; at = links[at].next) {
        if (!visit(links[at].item)) return false;
      }
      return true;
    };
    Cells cells = cellsOf(box);
    // One column of that length covers every bucket.
    if (cells.count > static_cast<double>(oversized())) cells = {0, 0, 1, static_cast<unsigned>(oversized())};
    for (unsigned column = 0; column < cells.columns; column++) {
      for (unsigned row = 0; row < cells.rows; row++) {
        if (!walk(bucketOf(cells.column + column, cells.row + row))) return false;
      }
    }
    return walk(oversized());
  }

 private:
  struct Link {
    int item;
    int next;
  };
  /// The column and the row wrap around.
  struct Cells {
    unsigned column, row, columns, rows;
    double count = 0;
  };

  [[gnu::always_inline]] Cells cellsOf(const Box& box) const {
    const auto cellAt = [&](Vec point) {
      return simd::floor(lanes(lesser(Vec(0x1p48), greater(Vec(-0x1p48), point * perCell))));
    };
    const simd::F64x2 first = cellAt(box.min), size = simd::greater(cellAt(box.max), first) - first + 1;
    const auto start = simd::as<simd::U32x4>(simd::wholeToInts(first)),
               counts = simd::as<simd::U32x4>(simd::wholeToInts(size));
    return {start[0], start[2], counts[0], counts[2], size[0] * size[1]};
  }

  /// The bucket of the items that meet too many cells, which every search visits.
  std::size_t oversized() const { return heads.size() - 1; }
  std::size_t bucketOf(unsigned column, unsigned row) const {
    return ((column * 0x9e3779b1U >> 7) + row) & (oversized() - 1);
  }

  template <class Visit>
  void forEachHome(const Box& box, const Visit& visit) {
    const Cells cells = cellsOf(box);
    if (cells.count > 256) return visit(heads[oversized()]);
    for (unsigned column = 0; column < cells.columns; column++) {
      for (unsigned row = 0; row < cells.rows; row++) visit(heads[bucketOf(cells.column + column, cells.row + row)]);
    }
  }

  Vec perCell;
  Vector<int> heads;
  Vector<Link> links;
  int firstFree = -1;
};

}  // namespace hitmask
