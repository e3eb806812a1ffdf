#pragma once

#include <algorithm>
#include <initializer_list>
#include <iterator>
#include <memory>
#include <utility>

#include "base/memory.hpp"

namespace hitmask {

/// The untyped part of Vector, so that the module holds one copy of the code that grows a vector.
struct VectorStorage {
  void* items = nullptr;
  std::size_t count = 0;
  std::size_t capacity = 0;

  /// Moves the items, as bytes, to a block for at least `minCapacity` items. `keeps` calls memory::keep() on it.
  void grow(std::size_t minCapacity, std::size_t itemBytes, bool keeps);
};

/// The subset of std::vector that the library needs, for items that can be relocated with memcpy. It allocates through
/// base/memory.hpp.
template <class T, bool keeps = false>
class Vector {
 public:
  using value_type = T;

  Vector() = default;
  explicit Vector(std::size_t count) { resize(count); }
  Vector(std::size_t count, const T& value) { assign(count, value); }
  template <std::input_iterator Iterator>
  Vector(Iterator first, Iterator last) {
    resizeUnset(last - first);
    std::uninitialized_copy(first, last, begin());
  }
  Vector(std::initializer_list<T> list) : Vector(list.begin(), list.end()) {}
  Vector(const Vector& other) : Vector(other.begin(), other.end()) {}
  Vector(Vector&& other) noexcept : storage(std::exchange(other.storage, {})) {}
  Vector& operator=(Vector other) noexcept {
    swap(other);
    return *this;
  }
  ~Vector() {
    std::destroy(begin(), end());
    memory::release(storage.items);
  }

  std::size_t size() const { return storage.count; }
  std::size_t capacity() const { return storage.capacity; }
  bool empty() const { return size() == 0; }
  T* data() { return static_cast<T*>(storage.items); }
  const T* data() const { return static_cast<const T*>(storage.items); }
  T* begin() { return data(); }
  const T* begin() const { return data(); }
  T* end() { return data() + size(); }
  const T* end() const { return data() + size(); }
  T& operator[](std::size_t at) { return data()[at]; }
  const T& operator[](std::size_t at) const { return data()[at]; }
  T& front() { return *data(); }
  const T& front() const { return *data(); }
  T& back() { return end()[-1]; }
  const T& back() const { return end()[-1]; }
  bool operator==(const Vector& other) const { return std::ranges::equal(*this, other); }

  void reserve(std::size_t minCapacity) {
    if (minCapacity > storage.capacity) [[unlikely]] {
      storage.grow(minCapacity, sizeof(T), keeps);  // NOLINT(bugprone-sizeof-expression): items may be pointers
    }
  }
  /// Resizes without constructing or destroying. The caller writes any new items; dropped items must need no
  /// destructor.
  void resizeUnset(std::size_t count) {
    reserve(count);
    storage.count = count;
  }
  void resize(std::size_t count) {
    const std::size_t before = size();
    if (count < before) std::destroy(begin() + count, end());
    resizeUnset(count);
    if (count > before) std::uninitialized_value_construct(begin() + before, end());
  }
  void assign(std::size_t count, const T& value) {
    clear();
    resizeUnset(count);
    std::uninitialized_fill(begin(), end(), value);
  }
  void clear() {
    std::destroy(begin(), end());
    storage.count = 0;
  }
  void swap(Vector& other) noexcept { std::swap(storage, other.storage); }

  /// push_back() without the capacity check. The capacity must have been reserved.
  void pushUnchecked(T item) { std::construct_at(data() + storage.count++, std::move(item)); }

  // NOLINTBEGIN(readability-identifier-naming): the standard library's names
  void push_back(T item) {
    resizeUnset(size() + 1);
    std::construct_at(&back(), std::move(item));
  }
  template <class... Arguments>
  T& emplace_back(Arguments&&... arguments) {
    push_back(T(std::forward<Arguments>(arguments)...));
    return back();
  }
  void pop_back() {
    std::destroy_at(&back());
    storage.count--;
  }
  // NOLINTEND(readability-identifier-naming)

 private:
  VectorStorage storage;
};

/// A vector in a long-lived object: each block is kept as soon as it is allocated, so it survives an unwound call.
template <class T>
using KeptVector = Vector<T, true>;

}  // namespace hitmask
