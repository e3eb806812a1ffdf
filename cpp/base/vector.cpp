#include "base/vector.hpp"

#include <cstring>

#include "base/status.hpp"

namespace hitmask {

[[gnu::noinline]] void VectorStorage::grow(std::size_t least, std::size_t itemBytes, bool keeps) {
  // A lasting block's spare room lasts too, so it grows in smaller steps.
  const std::size_t newRoom = std::max(least, room + (keeps ? room / 4 : room));
  if (newRoom > memory::maxBlockBytes / itemBytes) unwindCall(Status::outOfMemory);
  void* block = memory::allocate(newRoom * itemBytes);
  if (keeps) memory::keep(block);
  if (count > 0) std::memcpy(block, items, count * itemBytes);
  memory::release(std::exchange(items, block));
  room = newRoom;
}

}  // namespace hitmask
