#pragma once

#include "shared/body_query.hpp"
#include "shared/pair_log.hpp"
#include "wasm/channel.hpp"
#include "wasm/messages.hpp"
#include "wasm/objects.hpp"

/// The bindings for worlds that are the same in 2D and 3D.
namespace hitmask::bindings {

/// The world, brought up to date for a query.
template <class World>
[[gnu::noinline]] World& worldAt(int handle) {
  auto& world = objectAt<World>(handle);
  world.bodies.synchronize();
  return world;
}

/// The world, ready for a change to a body. Unlike a query, that need not catch up with edited masks and joints.
template <class World>
[[gnu::noinline]] World& worldToChange(int handle) {
  auto& world = objectAt<World>(handle);
  world.bodies.flushDirty();
  return world;
}

/// Returns the handle, and replies with the address of the head of the world's dirty list.
template <class World, class... Arguments>
int addWorld(Arguments... arguments) {
  Object world = Object::make<World>(arguments...);
  reply(address(&static_cast<World*>(world.get())->bodies.firstDirty));
  return store::add(objects, std::move(world));
}

/// Returns whether the next detect() will report exits that name the body. It must work when memory is full, so it
/// leaves the dirty list alone: finding a moved compound's AABB may rebuild that compound's tree.
template <class World>
int removeBody(int handle, int index) {
  return objectAt<World>(handle).remove(index) ? 1 : 0;
}

/// The filter of a query, whose excluded bodies are at the start of the list.
inline Filter filterOf(int collidesWith, int excludedCount, bool takesTriggers, int mover) {
  return {static_cast<std::uint32_t>(collidesWith), listed().first(excludedCount), takesTriggers, mover};
}

[[gnu::noinline]] inline int replyIndices(const Vector<int>& indices) {
  return replyList({indices.begin(), indices.end()});
}

/// Lists a BodyHitRecord for each hit.
template <class BodyHit>
[[gnu::noinline]] int replyHits(std::span<const BodyHit> hits) {
  Vector<double> numbers;
  for (const auto& [body, hit] : hits)
    append(numbers,
           BodyHitRecordOf<decltype(hit.point)>{static_cast<double>(body), hit.time, hit.point, hit.normal, hit.part});
  return replyList(std::move(numbers));
}

template <class BodyHit>
int replyHit(const std::optional<BodyHit>& hit) {
  return hit ? replyHits<BodyHit>({&*hit, 1}) : 0;
}

template <class World>
int detectPairs(int handle) {
  auto& world = worldAt<World>(handle);
  const Stats stats = world.detect();
  const auto& [current, entered, exited] = world.pairs;
  const auto spanOf = [](const Vector<IndexPair>& pairs) {
    return PairSpan{address(pairs.data()), static_cast<double>(pairs.size())};
  };
  return reply(DetectReply{stats, spanOf(current), spanOf(entered), spanOf(exited)});
}

}  // namespace hitmask::bindings
