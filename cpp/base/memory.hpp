#pragma once

#include <cstddef>

/// Memory that survives running out, without C++ exceptions in the module.
///
/// A failed allocation unwinds the whole call: no destructor runs. So every block starts as pending, and the
/// bindings free the pending blocks of an unwound call. Code that makes something lasting allocates all it needs,
/// then calls keep() on it, and only then changes what the user can see.
namespace hitmask::memory {

/// Half of what the module can address. Refusing more here keeps a growing vector from reaching its own limit.
inline constexpr std::size_t maxBlockBytes = std::size_t{1} << 30;

/// Never returns null. The block is aligned for any scalar.
void* allocate(std::size_t bytes);
void release(void* block) noexcept;
/// Lets the block outlive an unwound call. Null is allowed, as in release().
void keep(void* block) noexcept;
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
