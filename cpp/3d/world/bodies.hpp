#pragma once

#include "3d/world/body.hpp"
#include "3d/world/live_tree.hpp"
#include "shared/id_pool.hpp"

namespace hitmask::dim3 {

/// A world's bodies by index, under a tree of their boxes. A call that is unwound leaves it whole.
class Bodies {
 public:
  /// What each candidate pair reads first. The radii are those of Body.
  struct Ball {
    Vec centre;
    float outer;
    float inner;
  };

  explicit Bodies(Bounds chosen) : bounds(chosen) {}
  Bodies(const Bodies&) = delete;
  Bodies& operator=(const Bodies&) = delete;
  ~Bodies();

  /// Two more than the index of the body that JavaScript last moved, or 1 for none. Each links to the one before.
  int firstDirty = 1;
  const Bounds bounds;
  /// Set once a body lacks or refuses category 1. Until then, all accept each other.
  bool hasFilters = false;
  IdPool ids;
  LiveTree tree;
  KeptVector<Ball> balls;
  KeptVector<Core> cores;
  KeptVector<Form> forms;

  Body& operator[](int index) const { return (*pages[unsigned(index) / pageSize])[unsigned(index) % pageSize]; }
  PlacedShape placed(int index) const;

  /// Returns its index.
  int add(const PlacedShape& shape, Vec position, Quaternion turn, const Settings& settings);
  void change(int index, const PlacedShape& shape, const Settings& settings);
  /// Of one that the ids has released.
  void remove(int index);

  /// Three and four numbers a body. Returns whether all that are for live bodies are valid; otherwise it changes
  /// nothing.
  bool setPoses(std::span<const double> positions, std::span<const double> turns);
  /// Takes in the moves that JavaScript made. Call this before any change.
  void flushDirty();
  /// And moves of joints. Call this before any query.
  void catchUp();

 private:
  static constexpr unsigned pageSize = 64;
  using Page = std::array<Body, pageSize>;

  void noteMove(int index);

  KeptVector<Page*> pages;
  /// Holds those whose shapes can change by themselves, and may hold others.
  KeptVector<int> watched;
  KeptVector<bool> isWatched;
  Revision revisionSeen = latestRevision;
};

}  // namespace hitmask::dim3
