#pragma once

#include <cstddef>
#include <utility>

#include "base/status.hpp"
#include "base/vector.hpp"

namespace hitmask {

/// Owns the objects that JavaScript refers to. A handle is a slot index and that slot's generation, so a stale one
/// finds nothing. Handles are positive and below 2^30, which engines store unboxed.
///
/// Owner is a movable, nullable owner of memory, with keep().
template <class Owner>
class Registry {
 public:
  /// Makes room for that many add() calls, which then cannot fail. False if the handles would run out.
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
    slot.holders = 1;
    slot.object = std::move(object);
    slot.object.keep();
    live++;
    return slot.handle;
  }

  /// The pointer lasts until the next reserve().
  Owner* find(int handle) {
    const std::size_t index = handle & (slotLimit - 1);
    return index < slots.size() && slots[index].handle == handle ? &slots[index].object : nullptr;
  }

  /// Adds a holder. Whoever called add() is the first.
  void retain(int handle) {
    if (find(handle) != nullptr) slots[handle & (slotLimit - 1)].holders++;
  }

  /// Takes a holder away. If it was the last, the object leaves the registry and is returned.
  Owner release(int handle) {
    const int index = static_cast<int>(handle & (slotLimit - 1));
    if (find(handle) == nullptr || --slots[index].holders > 0) return Owner();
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
    int holders = 0;
    Owner object;
  };

  KeptVector<Slot> slots;
  int firstFree = -1;
  std::size_t live = 0;
};

namespace store {

/// Unwinds the call if it is gone.
template <class Owner>
Owner& get(Registry<Owner>& registry, int handle) {
  Owner* found = registry.find(handle);
  if (found == nullptr) unwindCall(Status::disposed);
  return *found;
}

/// Returns the handle, or unwinds the call.
template <class Owner>
int add(Registry<Owner>& registry, Owner object) {
  if (!registry.reserve(1)) unwindCall(Status::tooManyObjects);
  return registry.add(std::move(object));
}

}  // namespace store
}  // namespace hitmask
