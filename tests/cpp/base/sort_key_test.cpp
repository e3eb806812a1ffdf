#include "base/sort_key.hpp"

#include <catch2/catch_test_macros.hpp>

#include "support/random.hpp"

using namespace hitmask;
using namespace hitmask::testing;

TEST_CASE("sorting, selecting and queueing agree with the standard sort, seeds 0 to 299") {
  for (int seed = 0; seed < 300; seed++) {
    CAPTURE(seed);
    Random random(seed);
    std::vector<SortKey> items(random.whole(1, 400));
    SortKeyQueue queue;
    for (int i = 0; i < std::ssize(items); i++) {
      const double keys[]{random.real(-9, 9), std::floor(random.real(0, 4)), 7, std::exp(random.real(-700, 700)),
                          i == 3 ? infinity : -i};
      queue.push(items[i] = {keys[seed % 5], std::floor(random.real(0, 2)), i});
    }
    std::vector<SortKey> expected = items, sorted = items;
    std::sort(expected.begin(), expected.end());
    sortByKey(sorted);
    REQUIRE(std::ranges::equal(sorted, expected, {}, &SortKey::index, &SortKey::index));
    REQUIRE(std::ranges::all_of(expected, [&](const SortKey& next) { return queue.pop().index == next.index; }));

    const int position = random.whole(0, static_cast<int>(items.size()) - 1);
    selectByKey(items, position);
    REQUIRE(items[position].index == expected[position].index);
    REQUIRE(std::all_of(items.begin(), items.begin() + position,
                        [&](const SortKey& item) { return item < items[position]; }));
  }
}
