#pragma once

#include <memory>
#include <optional>

#include "2d/geometry/hit.hpp"
#include "2d/shape/shape.hpp"
#include "base/revision.hpp"
#include "broadphase/box_tree.hpp"

namespace hitmask {

/// A grid of tile ids, as one shape: the union of its tiles. Searches see it as an implicit quadtree, whose TreeNode
/// holds a level, a column and a row. Level 0 is the cells, which are numbered row by row.
///
/// What general queries call is virtual, so that only an app that makes a tilemap carries that code.
class Tilemap {
 public:
  /// The top bits of an id, as in Tiled. The axes are swapped first.
  enum Flip : std::uint32_t { acrossBit = 1U << 31, downBit = 1U << 30, swapBit = 1U << 29, idBits = swapBit - 1 };
  using RayCast = std::optional<Hit> (*)(const PlacedShape& target, Vec start, Vec ahead, double maxDistance);

  /// Without `takesShapes`, every id but 0 is a full tile. Then call define() for each id that has a shape, write
  /// `ids`, and call finish().
  Tilemap(glm::ivec2 columnsAndRows, Vec tileSize, bool takesShapes);
  Tilemap(const Tilemap&) = delete;
  Tilemap& operator=(const Tilemap&) = delete;
  virtual ~Tilemap();

  /// By cell. JavaScript reads them in place.
  Vector<std::uint32_t> ids;

  /// Gives a new id its shape, in the tile's own coordinates. May unwind the call, having changed nothing.
  void define(std::uint32_t id, const PlacedShape& shape);
  void finish();
  void set(int cell, std::uint32_t id);
  /// See base/memory.hpp.
  void keep();

  /// An AABB of the whole grid and of any tile that reaches beyond it.
  virtual Box box() const;
  /// What to watch for changes to a cell, or to a tile's mask or compound.
  virtual Editable& editable() const;
  /// Whether some tile may reach beyond its cell. Call box() or editable() first.
  bool overhangs() const { return overhang != Vec(0); }

  TreeNode root() const { return {topLevel, 0, 0}; }
  /// A bit for each quarter of the node that has a tile: 1 and 2 for the upper ones, 4 and 8 for the lower.
  unsigned branchesOf(TreeNode node) const { return levels[node.index][node.end * widthOf(node.index) + node.begin]; }
  virtual Box boxOf(TreeNode node) const;
  int cellAt(TreeNode leaf) const { return leaf.end * size.x + leaf.begin; }
  /// The first cell from this one on that has a tile, or -1.
  virtual int nextTile(int cell) const;
  /// The shape in a cell that has a tile, in the map's coordinates.
  virtual PlacedShape tileAt(int cell) const;

  /// What all rays at a placed map share.
  struct RayFrame {
    Placement placement;
    RayCast castAtShape = nullptr;
    Linear toCells{0};
    /// Of the sides that face along each axis of the map.
    std::array<Vec, 2> normals{};
    double perStride = 0;
    /// The largest coordinate of the map, and the round-off in cells for each unit of that.
    double reach = 0;
    double roundoff = infinity;
  };
  virtual RayFrame rayFrameOf(const Placement& placement, RayCast castAtShape) const;
  /// Walks a ray through the cells, and casts it at each tile that is not full. `ahead` is a unit vector. A miss has an
  /// infinite time. The time is NaN where the touch tolerance could matter.
  virtual Hit castIfClearCut(const RayFrame& frame, const Vec& start, const Vec& ahead, double maxDistance) const;

 private:
  /// What a cell holds. `outside` ends a ray's walk.
  enum Fill : std::uint8_t { empty = 0, full = 1, shaped = 2, solid = full | shaped, outside = 4 };
  /// `fills` has a ring of empty cells around the map, and a ring of `outside` around that.
  static constexpr int border = 2;

  struct Tile {
    PlacedShape shape;
    Fill fill;
  };
  struct Entry {
    std::uint32_t id;
    int tile;
  };

  int widthOf(int level) const { return ((size.x - 1) >> level) + 1; }
  int stride() const { return size.x + 2 * border; }
  int fillIndex(int column, int row) const { return (row + border) * stride() + column + border; }
  const Tile* tileOf(std::uint32_t id) const;
  Fill noteFill(std::uint32_t id);
  void markBranch(int column, int row, bool hasTile);
  void includeOverhang(const Box& shapeBox) const;
  void catchUp() const;
  bool isClearAround(Vec point, Vec speeds, double margin) const;
  Hit castAtTile(const RayFrame& frame, int cell, Vec start, Vec ahead, double maxDistance) const;

  glm::ivec2 size;
  Vec cellSize;
  bool hasShapes;
  Vector<std::uint8_t> fills;
  /// The results of branchesOf(), for each level from 1 up.
  std::array<Vector<std::uint8_t>, 32> levels;
  int topLevel = 1;

  KeptVector<Tile> tiles;
  /// Sorted by id.
  KeptVector<Entry> entries;
  /// Watches the tiles that can change.
  mutable Watcher watcher;
  /// How far any tile's shape has ever reached beyond its cell: as it was defined, and with the flips in use.
  mutable Vec shapeOverhang{0};
  mutable Vec overhang{0};
  bool swapsShapes = false;
};

/// Owns a Tilemap, for a Registry.
struct OwnedTilemap {
  struct Release {
    void operator()(Tilemap* released) const {
      std::destroy_at(released);
      memory::release(released);
    }
  };

  std::unique_ptr<Tilemap, Release> map;

  void keep() const {
    memory::keep(map.get());
    map->keep();
  }
};

}  // namespace hitmask
