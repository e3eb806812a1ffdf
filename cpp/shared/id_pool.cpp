#include "shared/id_pool.hpp"

#include <cstring>

#include "base/status.hpp"

namespace hitmask {

int IdPool::nextFree() {
  if (freeCount == 0 && slotCount() == maxBodies) unwindCall(Status::tooManyBodies);
  if (freeCount == 0) return slotCount();
  const void* found = std::memchr(slots.data() + firstFree, 0, slots.size() - firstFree);
  return firstFree = static_cast<int>(static_cast<const std::uint8_t*>(found) - slots.data());
}

void IdPool::grow() {
  slots.push_back(0);
  firstFree = slotCount() - 1;
  freeCount++;
}

void IdPool::take(int index) {
  if (slots[index] == 0) freeCount--;
  slots[index] |= live;
}

bool IdPool::release(int index, std::span<const IndexPair> reported) {
  if (!std::exchange(arePairsFlagged, true)) {
    for (const IndexPair pair : reported) slots[pair.a] = slots[pair.b] = live | paired;
  }
  const bool isLeaving = (slots[index] &= paired) != 0;
  freeCount += static_cast<int>(!isLeaving);
  firstFree = std::min(firstFree, index);
  return isLeaving;
}

void IdPool::endFrame() {
  if (!std::exchange(arePairsFlagged, false)) return;
  int freed = 0;
  for (std::uint8_t& slot : slots) {
    freed += static_cast<int>(slot == paired);
    slot &= live;
  }
  freeCount += freed;
  if (freed > 0) firstFree = 0;
}

}  // namespace hitmask
