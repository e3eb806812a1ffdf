#include "2d/world/pair_index.hpp"

namespace hitmask {
namespace {

[[gnu::noinline]] void addAll(int item, std::span<const int> others, PairBatch& batch) {
  for (const int other : others) batch.addIf(true, item, other);
}

}  // namespace

PairIndex::PairIndex(IndexKind chosen, Boxes boxes, std::span<const int> given) : kind(chosen) {
  if (kind == IndexKind::grid) {
    grid = PairGrid(boxes, given);
    return;
  }
  for (const int member : given) {
    if (!boxes[member].isEmpty()) members.push_back(member);
  }
  if (kind != IndexKind::none) tree = Quadtree(boxes, members, {static_cast<Spanning>(static_cast<int>(kind) - 1)});
}

void PairIndex::keep() {
  memory::keep(members.data());
  grid.keep();
  tree.keep();
}

// Structures that this kind of index does not use are empty, and add no pairs.
void PairIndex::addOwnPairs(Boxes boxes, PairBatch& batch) const {
  grid.addOwnPairs(boxes, batch);
  tree.addOwnPairs(boxes, batch);
  if (kind != IndexKind::none) return;
  for (std::size_t i = 0; i < members.size(); i++) addAll(members[i], {members.data(), i}, batch);
}

void PairIndex::addPairsWith(const PairIndex& other, Boxes boxes, PairBatch& batch) const {
  grid.addPairsWith(other.grid, boxes, batch);
  other.tree.addPairsWith(members, boxes, batch);
  if (kind != IndexKind::none) return;
  for (const int member : members) addAll(member, other.members, batch);
}

Vector<Box> PairIndex::cells(Boxes boxes) const {
  Vector<Box> found = grid.cells(boxes);
  for (const Quadtree::Node& node : tree.allNodes()) found.push_back(node.cell);
  return found;
}

}  // namespace hitmask
