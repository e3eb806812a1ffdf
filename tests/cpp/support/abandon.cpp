#include <new>

#include "core/memory.hpp"

void hitmask::memory::abandonCall() {
  throw std::bad_alloc();
}
