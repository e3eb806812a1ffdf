#include "base/vector.hpp"

#include <cstring>

#include "base/status.hpp"

namespace hitmask {

[[gnu::noinline]] void VectorStorage::grow(std::size_t minCapacity, std::size_t itemBytes, bool keeps) {
  // A kept block's unused capacity is held for a long time, so kept vectors grow in smaller steps.
  const std::size_t newCapacity = std::max(minCapacity, capacity + (keeps ? capacity / 4 : capacity));
  if (newCapacity > memory::maxBlockBytes / itemBytes) unwindCall(Status::outOfMemory);
  void* block = memory::allocate(newCapacity * itemBytes);
  if (keeps) memory::keep(block);
  if (count > 0) std::memcpy(block, items, count * itemBytes);
  memory::release(std::exchange(items, block));
  capacity = newCapacity;
}

}  // namespace hitmask
