#pragma once

#include "base/registry.hpp"
#include "wasm/channel.hpp"

/// Worlds, hierarchies and other objects that have a handle but are not shapes. They share one untyped registry, so
/// TypeScript must pass each handle only to the bindings of its own type.
namespace hitmask::bindings {

/// Owns an object of any type.
class Object {
 public:
  Object() = default;

  template <class T, class... Arguments>
  static Object make(Arguments... arguments) {
    const auto destroy = [](void* object) {
      static_cast<T*>(object)->~T();
      memory::release(object);
    };
    return Object(Owner(new (memory::allocate(sizeof(T))) T(arguments...), destroy));
  }

  /// Lets the object outlive an unwound call: see base/memory.hpp.
  void keep() { memory::keep(owner.get()); }
  void* get() const { return owner.get(); }

 private:
  using Owner = std::unique_ptr<void, void (*)(void*)>;

  explicit Object(Owner made) : owner(std::move(made)) {}

  Owner owner{nullptr, nullptr};
};

inline Registry<Object> objects;

template <class T>
T& objectAt(int handle) {
  return *static_cast<T*>(store::get(objects, handle).get());
}

}  // namespace hitmask::bindings
