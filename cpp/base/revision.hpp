#pragma once

#include <cstdint>

#include "base/vector.hpp"

/// How an edit of a mask, or a move of a compound's child, reaches the compounds and worlds that hold that shape.
///
/// A watch fires once: the first edit moves it to its watcher's list, and later edits cost nothing until the watcher
/// has caught up and renewed it. So neither an edit nor the next query looks at anything that was not affected.
namespace hitmask {

/// Each edit takes the next number of one global counter.
using Revision = std::uint64_t;

struct Watch;

/// The part of a shape that can be watched. Watches point to it, so it never moves.
class Editable {
 public:
  Editable() = default;
  Editable(const Editable&) = delete;
  Editable& operator=(const Editable&) = delete;
  /// Fires the watches, so that none is left pointing here.
  ~Editable() { noteEdit(); }

  /// The revision of the last noteEdit().
  Revision revision() const { return latest; }
  /// Fires the watches on this shape, and on each compound that it is nested in.
  void noteEdit();

 private:
  friend class Watcher;

  Revision latest = 0;
  Watch* firstWatch = nullptr;
};

/// Watches a shape for each of its numbered items: the bodies of a world, or the children of a compound. An edit of any
/// of those shapes is also an edit of the watcher.
class Watcher : public Editable {
 public:
  Watcher() = default;
  ~Watcher();

  /// Allocates what watch() needs for this item.
  void reserve(int item);
  /// Starts or renews the item's watch, which must be reserved, or with null ends any that it has. Cannot fail.
  void watch(int item, Editable* shape);

  bool hasEdited() const { return firstFired != nullptr; }
  /// An item whose shape has been edited. It stays listed until watch() is called for it.
  int firstEdited() const;

 private:
  friend class Editable;

  /// By item. Null for one that was never reserved.
  KeptVector<Watch*> watches;
  Watch* firstFired = nullptr;
};

}  // namespace hitmask
