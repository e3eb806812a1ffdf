#include "broadphase/dynamic_bvh.hpp"

#include <catch2/catch_test_macros.hpp>
#include <vector>

#include "support/random.hpp"

using namespace hitmask;
using namespace hitmask::testing;

namespace {

/// A tree, and plain lists of what it should hold.
template <class Point>
class Scene {
 public:
  explicit Scene(int seed) : random(seed), layout(seed % 4), boxes(random.whole(1, 200)), items(boxes.size()) {
    tree.reserve(boxes.size());
  }

  void changeSome() {
    const int count = static_cast<int>(items.size());
    for (int left = random.chance(0.15) ? random.whole(0, 2 * count) : random.whole(0, 3); left > 0; left--) {
      cursor = random.chance(0.8) ? (cursor + 1) % count : random.whole(0, count - 1);
      change(cursor);
    }
  }

  void checkSearch() {
    struct Lister final : ProbeOf<Point> {
      using ProbeOf<Point>::ProbeOf;
      void visit(int item) override { found.push_back(item); }
      std::vector<int> found;
    };
    const Point corner = point(0, 40);
    Lister probe({corner, corner + point(0, 9)}, random.chance(0.5) ? Point(0) : point(-9, 9), random.whole(0, 3));
    probe.wanted = {bits(0), bits(1)};
    tree.search(probe, boxes);
    std::vector<int> expected;
    for (int i = 0; i < std::ssize(items); i++) {
      if (items[i].isPresent && probe.wants(items[i].filter) && probe.isWithinCutoff(probe.bound(boxes[i])))
        expected.push_back(i);
    }
    std::ranges::sort(probe.found);
    REQUIRE(probe.found == expected);
  }

  void checkPairs() {
    struct Lister final : PairSink {
      void take(std::span<IndexPair> pairs) override {
        for (const auto [a, b] : pairs) found.emplace_back(std::max(a, b), std::min(a, b));
      }
      std::vector<std::pair<int, int>> found;
    };
    Lister sink;
    PairBatch batch(sink);
    if (!tree.addPairs(boxes, batch)) {
      batch.flush();
      sink.found.clear();
      REQUIRE(tree.addPairs(boxes, batch));
    }
    batch.flush();
    tree.endFrame();
    std::vector<std::pair<int, int>> expected;
    for (int i = 0; i < std::ssize(items); i++) {
      for (int j = 0; j < i; j++) {
        const Item &a = items[i], &b = items[j];
        if (a.isPresent && b.isPresent && (a.isChanged || b.isChanged) && !(a.isStatic && b.isStatic) &&
            a.filter.accepts(b.filter) && !(boxes[i] & boxes[j]).isEmpty())
          expected.emplace_back(i, j);
      }
    }
    for (Item& item : items) item.isChanged = false;
    std::ranges::sort(sink.found);
    REQUIRE(sink.found == expected);
  }

 private:
  using Box = BoxOf<Point>;

  struct Item {
    FilterBits filter;
    bool isPresent = false;
    bool isStatic = false;
    bool isChanged = false;
  };

  std::uint32_t bits(int least) { return random.whole(least, 7); }
  Point point(int low, int high) {
    Point made;
    for (int axis = 0; axis < Point::length(); axis++) made[axis] = random.whole(low, high);
    return made;
  }

  /// Scattered, on one spot, in rows by number, or long in any direction.
  Box newBox(int index) {
    if (random.chance(0.05)) return {};
    Point corner = layout == 1 ? Point(20) : point(0, 40), size = point(0, 4);
    if (layout == 2) corner.y = index;
    if (layout >= 2) size[layout == 2 ? 0 : random.whole(0, Point::length() - 1)] = random.whole(0, 40);
    return {corner, corner + size};
  }

  void change(int index) {
    Item& item = items[index];
    item.isChanged = true;
    if (random.chance(0.15)) {
      item.isPresent = false;
      tree.remove(index);
    } else if (!item.isPresent || random.chance(0.2)) {
      item = {{bits(0), bits(0)}, true, random.chance(0.3), true};
      boxes[index] = newBox(index);
      tree.insert(index, item.filter, item.isStatic);
    } else {
      boxes[index] = random.chance(0.1) ? newBox(index) : boxes[index].shifted(point(-1, 1));
      tree.noteMove(index);
    }
  }

  Random random;
  int layout;
  std::vector<Box> boxes;
  std::vector<Item> items;
  int cursor = 0;
  DynamicBvhOf<Point> tree;
};

template <class Point>
void checkScenes() {
  for (int seed = 0; seed < 24; seed++) {
    CAPTURE(seed);
    Scene<Point> scene(seed);
    for (int step = 0; step < 120; step++) {
      scene.changeSome();
      for (int search = 0; search < step % 9; search++) scene.checkSearch();
      if (step % 5 == 0) scene.checkPairs();
    }
  }
}

}  // namespace

TEST_CASE("a dynamic BVH finds what a scan finds as its items change, seeds 0 to 23") {
  checkScenes<Vec>();
  checkScenes<Vec3>();
}
