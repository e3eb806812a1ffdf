#include "base/sort_key.hpp"

#include <catch2/catch_test_macros.hpp>

#include "support/random.hpp"

using namespace hitmask;
using namespace hitmask::testing;

TEST_CASE("sorting, selecting and queueing agree with the standard sort, seeds 0 to 299") {
  for (int seed = 0; seed < 300; seed++) {
    CAPTURE(seed);
    Random random(seed);
    std::vector<Keyed> items(random.whole(1, 400));
    KeyedQueue queue;
    for (int i = 0; i < std::ssize(items); i++) {
      const double keys[]{random.real(-9, 9), std::floor(random.real(0, 4)), 7, std::exp(random.real(-700, 700)),
                          i == 3 ? infinity : -i};
      queue.push(items[i] = {keys[seed % 5], std::floor(random.real(0, 2)), i});
    }
    std::vector<Keyed> expected = items, sorted = items;
    std::sort(expected.begin(), expected.end());
    sortKeyed(sorted);
    REQUIRE(std::ranges::equal(sorted, expected, {}, &Keyed::index, &Keyed::index));
    REQUIRE(std::ranges::all_of(expected, [&](const Keyed& next) { return queue.pop().index == next.index; }));

    const int position = random.whole(0, static_cast<int>(items.size()) - 1);
    selectKeyed(items, position);
    REQUIRE(items[position].index == expected[position].index);
    REQUIRE(std::all_of(items.begin(), items.begin() + position,
                        [&](const Keyed& item) { return item < items[position]; }));
  }
}
