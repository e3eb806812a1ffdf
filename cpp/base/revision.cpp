#include "base/revision.hpp"

#include <new>

namespace hitmask {

/// A node of a doubly linked list: that of the shape until the watch fires, and then that of the watcher.
struct Watch {
  Watcher& watcher;
  int item;
  Watch* next = nullptr;
  /// The pointer that points to this node, or null if it is in no list.
  Watch** incoming = nullptr;

  /// Leaves its list, and goes to the front of the one with this head, unless that is null.
  [[gnu::noinline]] void moveTo(Watch** head) {
    if (incoming != nullptr) *incoming = next;
    if (next != nullptr) next->incoming = incoming;
    incoming = head;
    next = head != nullptr ? std::exchange(*head, this) : nullptr;
    if (next != nullptr) next->incoming = &next;
  }
};

[[gnu::noinline]] void Editable::noteEdit() {
  static Revision counter = 0;
  latest = ++counter;
  while (firstWatch != nullptr) {
    Watcher& watcher = firstWatch->watcher;
    firstWatch->moveTo(&watcher.firstFired);
    watcher.noteEdit();
  }
}

[[gnu::noinline]] Watcher::~Watcher() {
  for (Watch* own : watches) {
    if (own != nullptr) own->moveTo(nullptr);
    memory::release(own);
  }
}

[[gnu::noinline]] void Watcher::reserve(int item) {
  if (item >= std::ssize(watches)) watches.resize(item + 1);
  if (watches[item] != nullptr) return;
  watches[item] = new (memory::allocate(sizeof(Watch))) Watch{*this, item};
  memory::keep(watches[item]);
}

void Watcher::watch(int item, Editable* shape) {
  if (item >= std::ssize(watches) || watches[item] == nullptr) return;
  watches[item]->moveTo(shape != nullptr ? &shape->firstWatch : nullptr);
}

int Watcher::firstEdited() const {
  return firstFired->item;
}

}  // namespace hitmask
