#pragma once

#include <cstddef>

/// An allocator that recovers from running out of memory without C++ exceptions.
///
/// A failed allocation unwinds the whole call from JavaScript, and no destructor runs. So every block starts as
/// "pending", and the bindings free the pending blocks of an unwound call. Code that builds a long-lived object
/// allocates all it needs, then calls keep() on those blocks, and only then changes state that the user can see.
namespace hitmask::memory {

/// Half of the module's address space. Larger requests fail as out of memory, before a vector's size could overflow.
inline constexpr std::size_t maxBlockBytes = std::size_t{1} << 30;

/// Returns a pending block, aligned for any scalar. Never returns null: a failure unwinds the call.
void* allocate(std::size_t bytes);
void release(void* block) noexcept;
/// Takes the block off the pending list, so that it outlives an unwound call. Null is allowed, as in release().
void keep(void* block) noexcept;
/// Frees every block that has not been kept. Called after a call is unwound.
void releasePending() noexcept;
std::size_t bytesInUse() noexcept;

template <class T>
struct Allocator {
  using value_type = T;

  Allocator() = default;
  template <class Other>
  explicit Allocator(const Allocator<Other>& /*other*/) {}

  T* allocate(std::size_t count) { return static_cast<T*>(memory::allocate(count * sizeof(T))); }
  void deallocate(T* block, std::size_t /*count*/) noexcept { release(static_cast<void*>(block)); }
  bool operator==(const Allocator&) const = default;
};

}  // namespace hitmask::memory
