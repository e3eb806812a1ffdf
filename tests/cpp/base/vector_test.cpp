#include "base/vector.hpp"

#include <catch2/catch_test_macros.hpp>

#include "support/random.hpp"

using namespace hitmask;
using namespace hitmask::testing;

TEST_CASE("a vector of vectors does as std::vector does, and leaks nothing, seed 1") {
  const std::size_t before = memory::bytesInUse();
  {
    Random random(1);
    Vector<Vector<int>> ours;
    std::vector<Vector<int>> theirs;
    for (int step = 0; step < 2000; step++) {
      const int action = random.whole(0, 9), count = random.whole(0, 20);
      const auto act = [&](auto& list) {
        if (action == 0) list.resize(count);
        if (action == 1) list.assign(count, {step});
        if (action == 2) list = std::remove_reference_t<decltype(list)>(list);
        if (action == 3 && !list.empty()) list.pop_back();
        if (action == 4 && !list.empty()) list.push_back(list.front());
        if (action > 4) list.emplace_back(count, step);
      };
      act(ours);
      act(theirs);
      REQUIRE(std::ranges::equal(ours, theirs));
    }
  }
  CHECK(memory::bytesInUse() == before);
}

TEST_CASE("a kept vector outlives an unwound call") {
  KeptVector<int> kept{1, 2, 3};
  memory::releasePending();
  CHECK(kept[2] == 3);
}
