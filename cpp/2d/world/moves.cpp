#include "2d/world/bodies.hpp"
#include "2d/world/quick_box.hpp"

/// The part of Bodies that runs for each body that moves, in each frame.
namespace hitmask {
namespace {

using simd::F64x2;

/// A quick sufficient test that every number is within maxCoordinate: whether the sum of their magnitudes is.
bool areClearlyInRange(std::span<const double> numbers) {
  F64x2 sum{}, other{};
  for (std::size_t at = 0; at + 4 <= numbers.size(); at += 4) {
    sum += simd::magnitudes(simd::load<F64x2>(&numbers[at]));
    other += simd::magnitudes(simd::load<F64x2>(&numbers[at + 2]));
  }
  for (const double number : numbers.last(numbers.size() % 4)) sum[0] += std::abs(number);
  return (sum + other)[0] + (sum + other)[1] <= maxCoordinate;
}

}  // namespace

// One loop fetches each body and computes its AABB, so that the arithmetic overlaps the cache misses. Calls are kept
// out of it, since they would make the WebAssembly engine spill registers.
template <class ForEachMoved>
[[gnu::always_inline]] inline void Bodies::noteMoves(const ForEachMoved& forEachMoved) {
  // A store to a byte could alias anything, so the lists' pointers are held in locals.
  Box* boxOf = allBoxes.data();
  std::uint8_t* markOf = marks.data();
  int* nextChanged = changed.end();
  std::array<int, pageSize> slowPath;
  std::size_t slowPathCount = 0;
  forEachMoved([&](int index, const Body& body) {
    if (!QuickBoxes::write(body, boxOf[index])) slowPath[slowPathCount++] = index;
    // The same as noteChange().
    const std::uint8_t before = std::exchange(markOf[index], markOf[index] | isChanged | isAwake);
    if ((before & isChanged) == 0) *nextChanged++ = index;
    if ((before & isAwake) == 0) awake.pushUnchecked(index);
    trees[before & isStatic].noteMove(index);
  });
  changed.resizeUnset(nextChanged - changed.data());
  for (const int index : std::span(slowPath.data(), slowPathCount)) boxOf[index] = exactBoxOf(index);
}

[[gnu::noinline]] void Bodies::noteMove(int index) {
  int& link = (*this)[index].nextDirty;
  if (link == 0) link = std::exchange(firstDirty, index + dirtyLinkBias);
  flushDirty();
}

[[gnu::noinline]] void Bodies::flushDirty() {
  while (firstDirty != dirtyListEnd) {
    noteMoves([&](const auto& note) {
      int next = firstDirty;
      for (unsigned count = 0; next != dirtyListEnd && count < pageSize; count++) {
        const int index = next - dirtyLinkBias;
        Body& body = (*this)[index];
        next = std::exchange(body.nextDirty, 0);
        note(index, body);
      }
      firstDirty = next;
    });
  }
}

bool Bodies::setPoses(const std::array<std::span<const double>, 3>& lists) {
  int count = 0;
  for (const std::span<const double> list : lists) {
    const int length = std::min(slotCount(), static_cast<int>(list.size()));
    for (int index = areClearlyInRange(list) ? length : 0; index < length; index++) {
      if (!(std::abs(list[index]) <= maxCoordinate) && isLive(index)) return false;
    }
    count = std::max(count, length);
  }
  const std::span<const double> xs = lists[0], ys = lists[1], rotations = lists[2];
  for (int first = 0; first < count; first += pageSize) {
    noteMoves([&](const auto& note) {
      Body* body = &(*this)[first];
      for (int index = first, end = std::min(count, first + int{pageSize}); index < end; index++, body++) {
        const double x = index < std::ssize(xs) ? xs[index] : body->position.x;
        const double y = index < std::ssize(ys) ? ys[index] : body->position.y;
        const double rotation = index < std::ssize(rotations) ? rotations[index] : body->rotation;
        const bool differs = x != body->position.x || y != body->position.y || rotation != body->rotation;
        // Free slots are written too, which does no harm.
        simd::store(&body->position, F64x2{x, y});
        body->rotation = rotation;
        if (differs && isLive(index)) note(index, *body);
      }
    });
  }
  return true;
}

}  // namespace hitmask
