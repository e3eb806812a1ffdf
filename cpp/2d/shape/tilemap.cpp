#include "2d/shape/tilemap.hpp"

#include "2d/shape/compound.hpp"

namespace hitmask {
namespace {

bool holdsTilemap(const Shape& shape) {
  const Compound* compound = compoundIn(shape);
  if (compound == nullptr) return shape.kind == Kind::tilemap;
  return std::ranges::any_of(compound->children(), holdsTilemap, &PlacedShape::shape);
}

bool isUprightRect(const PlacedShape& placed) {
  const double rotation = placed.shape.numbers[4];
  return placed.shape.kind == Kind::rect && rotation == 0 && placed.placement.isAxisAligned();
}

}  // namespace

Tilemap::Tilemap(glm::ivec2 columnsAndRows, Vec tileSize, bool takesShapes)
    : ids(static_cast<std::size_t>(columnsAndRows.x) * columnsAndRows.y),
      size(columnsAndRows),
      cellSize(tileSize),
      hasShapes(takesShapes),
      fills(static_cast<std::size_t>(stride()) * (size.y + 2 * border), outside) {
  for (int row = -1; row <= size.y; row++) std::fill_n(&fills[fillIndex(-1, row)], size.x + 2, empty);
  while (std::max(size.x, size.y) > 1 << topLevel) topLevel++;
  for (int level = 1; level <= topLevel; level++)
    levels[level].resize(static_cast<std::size_t>(widthOf(level)) * ((std::max(size.y - 1, 0) >> level) + 1));
}

Tilemap::~Tilemap() {
  for (const Tile& tile : tiles) releaseData(tile.shape.shape);
}

void Tilemap::keep() {
  memory::keep(ids.data());
  memory::keep(fills.data());
  for (Vector<std::uint8_t>& level : levels) memory::keep(level.data());
}

void Tilemap::define(std::uint32_t id, const PlacedShape& shape) {
  // That rules out cycles.
  if (holdsTilemap(shape.shape)) unwindCall(Status::tilemapInTile);
  const Box shapeBox = checkedBoxOf(shape);
  const int index = static_cast<int>(tiles.size());
  Editable* watched = editableOf(shape.shape);
  if (watched != nullptr) watcher.reserve(index);
  tiles.reserve(index + 1);
  entries.push_back({id, index});

  // Nothing can fail from here on.
  Entry* last = &entries.back();
  std::rotate(std::ranges::lower_bound(entries.begin(), last, id, {}, &Entry::id), last, entries.end());
  tiles.push_back({shape, isUprightRect(shape) && shapeBox == Box{Vec(0), cellSize} ? full : shaped});
  retainData(shape.shape);
  watcher.watch(index, watched);
  includeOverhang(shapeBox);
}

void Tilemap::finish() {
  // The fills of recent ids, by their low bits, which spares most searches.
  std::array<std::pair<std::uint32_t, Fill>, 1024> recent{};
  for (int row = 0, cell = 0; row < size.y; row++) {
    for (int column = 0; column < size.x; column++, cell++) {
      const std::uint32_t id = ids[cell] & (idBits | swapBit);
      auto& [known, fill] = recent[(id + (id >> 20)) % 1024];
      if (known != id) fill = noteFill(known = id);
      fills[fillIndex(column, row)] = fill;
      if (fill != empty) markBranch(column, row, true);
    }
  }
}

void Tilemap::set(int cell, std::uint32_t id) {
  if (std::exchange(ids[cell], id) == id) return;
  const int column = cell % size.x, row = cell / size.x;
  const Fill fill = noteFill(id);
  fills[fillIndex(column, row)] = fill;
  markBranch(column, row, fill != empty);
  watcher.noteEdit();
}

const Tilemap::Tile* Tilemap::tileOf(std::uint32_t id) const {
  const Entry* found = std::ranges::lower_bound(entries, id & idBits, {}, &Entry::id);
  return found != entries.end() && found->id == (id & idBits) ? &tiles[found->tile] : nullptr;
}

/// The fill of a cell that is being given this id.
Tilemap::Fill Tilemap::noteFill(std::uint32_t id) {
  if (!hasShapes) return (id & idBits) == 0 ? empty : full;
  const Tile* tile = tileOf(id);
  if (tile == nullptr) return empty;
  if (tile->fill == shaped && (id & swapBit) != 0 && !std::exchange(swapsShapes, true)) includeOverhang(Box());
  return tile->fill;
}

/// Updates the nodes above a cell, up to the first that stays empty or occupied as it was.
void Tilemap::markBranch(int column, int row, bool hasTile) {
  for (int level = 1; level <= topLevel; level++, column >>= 1, row >>= 1) {
    std::uint8_t& branches = levels[level][(row >> 1) * widthOf(level) + (column >> 1)];
    const unsigned bit = 1U << ((row & 1) * 2 + (column & 1)), others = branches & ~bit;
    const unsigned before = std::exchange(branches, hasTile ? others | bit : others);
    if (others != 0 || before == branches) return;
  }
}

void Tilemap::includeOverhang(const Box& shapeBox) const {
  // A flip can take an overhang to the other side. One of round-off size counts as none.
  const Vec beyond = greater(-shapeBox.min, shapeBox.max - cellSize);
  for (const int axis : {0, 1}) {
    if (beyond[axis] > 1e-12 * cellSize[axis]) shapeOverhang[axis] = greater(shapeOverhang[axis], beyond[axis]);
  }
  const Vec excess = greater(Vec(cellSize.y, cellSize.x) - cellSize, Vec(0));
  overhang = swapsShapes ? greater(shapeOverhang, Vec(shapeOverhang.y, shapeOverhang.x) + excess) : shapeOverhang;
}

void Tilemap::catchUp() const {
  while (watcher.hasEdited()) {
    const int index = watcher.firstEdited();
    includeOverhang(checkedBoxOf(tiles[index].shape));
    watcher.watch(index, editableOf(tiles[index].shape.shape));
  }
}

Editable& Tilemap::editable() const {
  // A tile whose watch has fired would pass on no further edit.
  catchUp();
  return watcher;
}

Box Tilemap::box() const {
  catchUp();
  return Box{Vec(0), Vec(size) * cellSize}.grown(overhang);
}

Box Tilemap::boxOf(TreeNode node) const {
  const auto [level, x, y] = node;
  const Vec first(x << level, y << level), last = lesser(first + static_cast<double>(1 << level), Vec(size));
  return Box{first * cellSize, last * cellSize}.grown(overhang);
}

int Tilemap::nextTile(int cell) const {
  for (int row = cell / size.x, column = cell % size.x; row < size.y; row++, column = 0) {
    for (; column < size.x; column++) {
      if (fills[fillIndex(column, row)] != empty) return row * size.x + column;
    }
  }
  return -1;
}

PlacedShape Tilemap::tileAt(int cell) const {
  const int column = cell % size.x, row = cell / size.x;
  Placement inCell{.offset = Vec(column, row) * cellSize};
  if (fills[fillIndex(column, row)] == full) return {Shape::upright({Vec(0), cellSize}), inCell};

  const std::uint32_t id = ids[cell];
  const Vec signs((id & acrossBit) != 0 ? -1 : 1, (id & downBit) != 0 ? -1 : 1);
  const bool swaps = (id & swapBit) != 0;
  const Vec footprint = swaps ? Vec(cellSize.y, cellSize.x) : cellSize;
  inCell.linear = swaps ? Linear(0, signs.y, signs.x, 0) : Linear(signs.x, 0, 0, signs.y);
  inCell.determinant = glm::determinant(inCell.linear);
  // As in Tiled, a swapped tile that is not square keeps the bottom left corner of its cell.
  inCell.offset += greater(-signs, Vec(0)) * footprint + Vec(0, cellSize.y - footprint.y);
  const PlacedShape& own = tileOf(id)->shape;
  return {own.shape, inCell * own.placement};
}

}  // namespace hitmask
