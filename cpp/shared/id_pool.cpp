#include "shared/id_pool.hpp"

#include <cstring>

#include "base/status.hpp"

namespace hitmask {

int IdPool::nextFree() {
  if (freeCount == 0 && slotCount() == maxBodies) unwindCall(Status::tooManyBodies);
  if (freeCount == 0) return slotCount();
  const void* found = std::memchr(slots.data() + firstFree, 0, slots.size() - firstFree);
  return firstFree = static_cast<int>(static_cast<const Slot*>(found) - slots.data());
}

void IdPool::grow() {
  slots.push_back(Slot::free);
  firstFree = slotCount() - 1;
  freeCount++;
}

void IdPool::take(int index) {
  if (std::exchange(slots[index], Slot::live) == Slot::free) freeCount--;
}

bool IdPool::release(int index, std::span<const IndexPair> reported) {
  if (isPaired.empty()) {
    isPaired.resize(slots.size());
    for (const IndexPair pair : reported) isPaired[pair.a] = isPaired[pair.b] = true;
  }
  const bool isLeaving = index < std::ssize(isPaired) && isPaired[index];
  if (isLeaving) leaving.push_back(index);
  slots[index] = isLeaving ? Slot::leaving : Slot::free;
  freeCount += static_cast<int>(!isLeaving);
  firstFree = std::min(firstFree, index);
  return isLeaving;
}

void IdPool::endFrame() {
  for (const int index : leaving) {
    slots[index] = Slot::free;
    firstFree = std::min(firstFree, index);
  }
  freeCount += static_cast<int>(leaving.size());
  leaving.clear();
  isPaired.clear();
}

}  // namespace hitmask
