#pragma once

#include "shared/pair_log.hpp"
#include "shared/stats.hpp"
#include "wasm/channel.hpp"
#include "wasm/objects.hpp"

/// What both modules do with a world.
namespace hitmask::bindings {

template <class World>
[[gnu::noinline]] World& worldAt(int handle) {
  auto& world = objectAt<World>(handle);
  world.bodies.catchUp();
  return world;
}

/// For a change, which need not look for edited masks and joints among all the bodies.
template <class World>
[[gnu::noinline]] World& worldToChange(int handle) {
  auto& world = objectAt<World>(handle);
  world.bodies.flushDirty();
  return world;
}

/// Replies with the address of the head of its list of moved bodies.
template <class World, class... Arguments>
int addWorld(Arguments... arguments) {
  Object world = Object::make<World>(arguments...);
  reply({address(&static_cast<World*>(world.get())->bodies.firstDirty)});
  return store::add(objects, std::move(world));
}

template <class World>
int removeBody(int handle, int index) {
  return worldToChange<World>(handle).remove(index) ? 1 : 0;
}

/// Replies with the stats, and then the address and count of the current, entered and exited pairs.
template <class World>
int detectPairs(int handle) {
  auto& world = worldAt<World>(handle);
  const Stats stats = world.detect();
  const auto& [current, entered, exited] = world.pairs;
  const auto count = [](const Vector<IndexPair>& pairs) { return static_cast<double>(pairs.size()); };
  reply({stats.boundTests, stats.exactTests, stats.falseHits, stats.cachedPairs, stats.broadMilliseconds,
         stats.narrowMilliseconds, address(current.data()), count(current), address(entered.data()), count(entered),
         address(exited.data()), count(exited)});
  return code(Status::ok);
}

}  // namespace hitmask::bindings
