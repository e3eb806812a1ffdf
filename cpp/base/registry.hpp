#pragma once

#include <cstddef>
#include <utility>

#include "base/status.hpp"
#include "base/vector.hpp"

namespace hitmask {

/// A generational handle table that owns the objects JavaScript refers to. A handle packs a slot index and that slot's
/// generation, so a stale handle finds nothing. Handles are positive and below 2^30, which JavaScript engines store
/// unboxed.
///
/// Owner is a movable, nullable owner of memory, with a keep() method (see base/memory.hpp).
template <class Owner>
class Registry {
 public:
  /// Makes room for `count` calls of add(), which then cannot fail. False if the handles would run out.
  bool reserve(std::size_t count) {
    const std::size_t needed = live + count;
    if (needed > slotLimit) return false;
    slots.reserve(needed);
    return true;
  }

  int add(Owner object) {
    if (firstFree < 0) {
      firstFree = static_cast<int>(slots.size());
      slots.emplace_back();
    }
    const int index = firstFree;
    Slot& slot = slots[index];
    firstFree = slot.nextFree;
    slot.generation = slot.generation % generationLimit + 1;
    slot.handle = slot.generation << indexBits | index;
    slot.refCount = 1;
    slot.object = std::move(object);
    slot.object.keep();
    live++;
    return slot.handle;
  }

  /// Null for a stale handle. The pointer is valid until the next reserve().
  Owner* find(int handle) {
    const std::size_t index = handle & (slotLimit - 1);
    return index < slots.size() && slots[index].handle == handle ? &slots[index].object : nullptr;
  }

  /// Increments the object's reference count, which add() starts at 1.
  void retain(int handle) {
    if (find(handle) != nullptr) slots[handle & (slotLimit - 1)].refCount++;
  }

  /// Decrements the reference count. At zero the object is removed and returned; otherwise the result is a null Owner.
  Owner release(int handle) {
    const int index = static_cast<int>(handle & (slotLimit - 1));
    if (find(handle) == nullptr || --slots[index].refCount > 0) return Owner();
    Slot& slot = slots[index];
    slot.handle = vacant;
    slot.nextFree = std::exchange(firstFree, index);
    live--;
    return std::exchange(slot.object, Owner());
  }

 private:
  static constexpr int indexBits = 22;
  static constexpr std::size_t slotLimit = std::size_t{1} << indexBits;
  static constexpr int generationLimit = 255;
  static constexpr int vacant = -1;

  struct Slot {
    int handle = vacant;
    int generation = 0;
    int nextFree = -1;
    int refCount = 0;
    Owner object;
  };

  KeptVector<Slot> slots;
  int firstFree = -1;
  std::size_t live = 0;
};

namespace store {

/// The handle's object. Unwinds the call if the object has been disposed.
template <class Owner>
Owner& get(Registry<Owner>& registry, int handle) {
  Owner* found = registry.find(handle);
  if (found == nullptr) unwindCall(Status::disposed);
  return *found;
}

/// Registers the object and returns its handle. Unwinds the call if no handle is left.
template <class Owner>
int add(Registry<Owner>& registry, Owner object) {
  if (!registry.reserve(1)) unwindCall(Status::tooManyObjects);
  return registry.add(std::move(object));
}

}  // namespace store
}  // namespace hitmask
