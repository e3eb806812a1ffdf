#include "base/memory.hpp"

#include <catch2/catch_test_macros.hpp>
#include <set>

#include "2d/mask/mask.hpp"
#include "base/registry.hpp"
#include "base/status.hpp"

using namespace hitmask;

TEST_CASE("unwinding a call frees its pending blocks and no others") {
  const std::size_t before = memory::bytesInUse();
  void* kept = memory::allocate(100);
  memory::keep(kept);
  const std::size_t withKept = memory::bytesInUse();
  memory::allocate(10);
  void* released = memory::allocate(20);
  memory::allocate(30);
  memory::release(released);
  CHECK(memory::bytesInUse() > withKept);

  memory::releasePending();
  CHECK(memory::bytesInUse() == withKept);
  memory::release(kept);
  CHECK(memory::bytesInUse() == before);
}

TEST_CASE("an allocation that cannot succeed unwinds the call") {
  CHECK_THROWS_AS(memory::allocate(std::size_t{1} << 31), Status);
}

TEST_CASE("a handle finds its own object, and nothing once removed") {
  Registry<Mask> registry;
  REQUIRE(registry.reserve(2));
  const int first = registry.add(Mask(1, 1)), second = registry.add(Mask(2, 2));
  memory::releasePending();
  registry.release(first);
  registry.release(first);

  std::set<int> handles{first, second};
  for (int round = 0; round < 200; round++) {
    REQUIRE(registry.reserve(1));
    const int handle = registry.add(Mask(3, 3));
    CHECK(handles.insert(handle).second);
    CHECK(registry.find(handle)->width() == 3);
    CHECK(registry.find(first) == nullptr);
    registry.release(handle);
  }
  CHECK(registry.find(second)->width() == 2);
  for (const int stray : {0, -1, 77, 1 << 30}) CHECK(registry.find(stray) == nullptr);
  CHECK_FALSE(registry.reserve(1 << 22));
}
