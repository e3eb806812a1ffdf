#pragma once

#include <optional>

#include "2d/mask/mask.hpp"

namespace hitmask {

/// The cells that an item takes up, relative to the middle one, whose place on a Board stands for the item's.
struct Footprint {
  struct Run {
    int y;
    Span x;
  };
  /// A cell, as where to read the board's words for it.
  struct Probe {
    int offset;
    int shift;
  };

  /// The middle cell's corner, in cells from the item's origin.
  Vec middle{0};
  PixelRect bounds = PixelRect::none();
  Vector<Run> runs;
  /// One for each cell, in a scattered order, so that a blocked place soon shows.
  Vector<Probe> probes;
};

/// The taken cells of a layout, and a search for free places among them. It tests a tile of 32 x 4 places at once: the
/// places that one cell of a footprint rules out are the board's own bits, shifted.
class Board {
 public:
  /// The board must be solid this far in from each side, which spares the search all bounds checks but one per tile.
  static constexpr int margin = 64;

  /// `goals` bounds the places that searches will start from.
  Board(Mask taken, const Box& goals);

  /// `corner` is that of the mask, in cells from the item's origin.
  Footprint footprintOf(const Mask& item, Vec corner) const;

  /// The tile that holds a place.
  glm::ivec2 tileAt(Vec place) const;

  /// A free place about as near the goal as any. Tiles are searched outward from the goal's, and `progress` counts
  /// those that are known to have no free place. A later search from the same tile, for the same footprint, can resume
  /// from there.
  std::optional<glm::ivec2> nearestFree(const Footprint& footprint, Vec goal, int& progress) const;

  /// Takes the footprint's cells, and those that are nearer to them than the padding.
  void take(const Footprint& footprint, glm::ivec2 place, double padding);

 private:
  simd::U32x4 freePlaces(const Footprint& footprint, glm::ivec2 tile) const;

  struct Step {
    glm::ivec2 offset;
    /// The least distance between places in two tiles that are this far apart.
    double distance;
  };

  Mask cells;
  /// Nearest first.
  Vector<Step> spiral;
};

}  // namespace hitmask
