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

[[gnu::noinline]] void Bodies::noteMoves(std::span<const int> indices) {
  // Calls are kept out of the hot loops, where they would make the WebAssembly engine spill registers.
  Box* boxOf = allBoxes.data();
  Page* const* pageAt = pages.data();
  std::array<int, pageSize> slowPath;
  std::size_t slowPathCount = 0;
  for (const int index : indices) {
    const Body& body = pageAt[unsigned(index) / pageSize]->bodies[unsigned(index) % pageSize];
    if (!QuickBoxes::write(body, boxOf[index])) slowPath[slowPathCount++] = index;
  }
  for (const int index : std::span(slowPath.data(), slowPathCount)) boxOf[index] = exactBoxOf(index);
  // The same as noteChange(). A store to a byte could alias anything, so the lists' pointers are held in locals.
  std::uint8_t* markOf = marks.data();
  int* nextChanged = changed.end();
  for (const int index : indices) {
    const std::uint8_t before = markOf[index];
    trees[before & isStatic].noteMove(index);
    markOf[index] = before | isChanged | isAwake;
    if ((before & isChanged) == 0) *nextChanged++ = index;
    if ((before & isAwake) == 0) awake.pushUnchecked(index);
  }
  changed.resizeUnset(nextChanged - changed.data());
}

[[gnu::noinline]] void Bodies::flushDirty() {
  std::array<int, pageSize> moved;
  while (firstDirty != dirtyListEnd) {
    std::size_t count = 0;
    int next = firstDirty;
    for (; next != dirtyListEnd && count < pageSize; count++) {
      moved[count] = next - dirtyLinkBias;
      next = std::exchange((*this)[next - dirtyLinkBias].nextDirty, 0);
    }
    firstDirty = next;
    noteMoves({moved.data(), count});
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
  const auto [xs, ys, rotations] = lists;
  std::array<int, pageSize> moved;
  for (int index = 0; index < count;) {
    std::size_t movedCount = 0;
    // Free slots are written too, which does no harm.
    Body* body = &(*this)[index];
    for (const int end = std::min<int>(count, index + int{pageSize}); index < end; index++, body++) {
      const double x = index < std::ssize(xs) ? xs[index] : body->position.x;
      const double y = index < std::ssize(ys) ? ys[index] : body->position.y;
      const double rotation = index < std::ssize(rotations) ? rotations[index] : body->rotation;
      const bool differs = x != body->position.x || y != body->position.y || rotation != body->rotation;
      simd::store(&body->position, F64x2{x, y});
      body->rotation = rotation;
      moved[movedCount] = index;
      movedCount += static_cast<int>(differs && isLive(index));
    }
    noteMoves({moved.data(), movedCount});
  }
  return true;
}

}  // namespace hitmask
