#include "base/memory.hpp"

#include <cstdlib>
#include <new>
#include <utility>

#include "base/status.hpp"

namespace hitmask::memory {
namespace {

/// Precedes each block. Pending blocks form a circular doubly linked list; a kept block links to itself.
struct alignas(8) Header {
  Header* previous;
  Header* next;
  std::size_t bytes;
};

Header pending{&pending, &pending, 0};
std::size_t used = 0;

Header* headerOf(void* block) {
  return static_cast<Header*>(block) - 1;
}

void discard(Header* header) {
  used -= sizeof(Header) + header->bytes;
  std::free(header);
}

}  // namespace

void* allocate(std::size_t bytes) {
  void* raw = bytes < maxBlockBytes ? std::malloc(sizeof(Header) + bytes) : nullptr;
  if (raw == nullptr) unwindCall(Status::outOfMemory);
  auto* header = new (raw) Header{&pending, pending.next, bytes};
  pending.next->previous = header;
  pending.next = header;
  used += sizeof(Header) + bytes;
  return header + 1;
}

void keep(void* block) noexcept {
  if (block == nullptr) return;
  Header* header = headerOf(block);
  header->previous->next = header->next;
  header->next->previous = header->previous;
  header->previous = header->next = header;
}

void release(void* block) noexcept {
  if (block == nullptr) return;
  keep(block);
  discard(headerOf(block));
}

void releasePending() noexcept {
  for (Header* header = pending.next; header != &pending;) discard(std::exchange(header, header->next));
  pending.previous = pending.next = &pending;
}

std::size_t bytesInUse() noexcept {
  return used;
}

}  // namespace hitmask::memory
