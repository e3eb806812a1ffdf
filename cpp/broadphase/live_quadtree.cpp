#include "broadphase/live_quadtree.hpp"

#include "base/status.hpp"

namespace hitmask {

void LiveQuadtree::set(int item, const Box& box) {
  if (item >= std::ssize(boxes)) {
    overflow.reserve(item + 1);
    isStale.resize(item + 1);
    boxes.resize(item + 1);
  }
  staleCount += 1 - std::exchange(isStale[item], 1);
  boxes[item] = box.isEmpty() ? Box() : box;
  box.isEmpty() ? overflow.remove(item) : overflow.insert(item);
}

void LiveQuadtree::collect(const Box& box, KeptVector<int>& found) {
  struct Collector final : Probe {
    Collector(const Box& around, KeptVector<int>& list) : Probe(around, Vec(0), 0), items(list) {}
    void visit(int item) override { items.push_back(item); }
    KeptVector<int>& items;
  };
  // Costs are counted in scans of one item: buildCost for each item of a build, and searchCost for a search of the BVH.
  // When many items are stale, the BVH only scans them, so a query then costs about a scan of all.
  constexpr std::size_t buildCost = 24, searchCost = 8;
  wasted += staleCount > boxes.size() / 4 ? boxes.size() : std::min(staleCount, searchCost);
  if (wasted > buildCost * boxes.size()) rebuildIfChanged();
  tree.collect(box, boxes, isStale.data(), found);
  if (staleCount == 0 && crowded.empty()) return;
  Collector collector(box, found);
  overflow.search(collector, boxes);
}

Vector<IndexPair> LiveQuadtree::pairs(std::size_t maxPairs) {
  struct Gatherer final : PairSink {
    explicit Gatherer(std::size_t limit) : most(limit) {}
    void take(std::span<IndexPair> taken) override {
      for (const IndexPair pair : taken) found.push_back(pair);
      if (found.size() > most) unwindCall(Status::tooManyPairs);
    }
    std::size_t most;
    Vector<IndexPair> found;
  };
  rebuildIfChanged();
  Gatherer gatherer(maxPairs);
  PairBatch batch(gatherer);
  while (!crowded.empty() && !overflow.addPairs(boxes, batch)) {
    batch.flush();
    gatherer.found.clear();
  }
  tree.addOwnPairs(boxes, batch);
  tree.addPairsWith(crowded, boxes, batch);
  batch.flush();
  return std::move(gatherer.found);
}

std::span<const Quadtree::Node> LiveQuadtree::cells() {
  rebuildIfChanged();
  return tree.allNodes();
}

[[gnu::noinline]] void LiveQuadtree::rebuildIfChanged() {
  if (staleCount == 0) return;
  Quadtree built(boxes, everyIndex(boxes.size()), rules);
  Vector<std::uint8_t> isCrowded(boxes.size());
  built.evictCrowds(isCrowded);
  Vector<int> evicted;
  for (int item = 0; item < std::ssize(boxes); item++) {
    if (isCrowded[item] != 0) evicted.push_back(item);
  }
  built.keep();
  memory::keep(evicted.data());
  tree = std::move(built);
  crowded = std::move(evicted);
  for (int item = 0; item < std::ssize(boxes); item++) {
    isCrowded[item] != 0 ? overflow.insert(item) : overflow.remove(item);
    isStale[item] = 0;
  }
  staleCount = wasted = 0;
}

}  // namespace hitmask
