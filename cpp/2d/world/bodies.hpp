#pragma once

#include "2d/query/cast.hpp"
#include "2d/world/body.hpp"
#include "base/revision.hpp"
#include "broadphase/live_quadtree.hpp"
#include "shared/id_pool.hpp"

namespace hitmask {

/// A world's bodies by index, with their boxes, and a record of which have changed.
///
/// A call that is unwound leaves it whole: see base/memory.hpp.
class Bodies {
 public:
  /// One byte for each body, which is cheap to look up for each pair.
  enum Mark : std::uint8_t {
    isStatic = 1,
    /// Since the last detect().
    isChanged = 2,
    /// Since the last detect(), it came, went, or changed whom it pairs with, so no earlier answer holds.
    isFresh = 4,
    /// Its box is in no index that outlasts a frame.
    isAwake = 8,
    /// Its interval is not up.
    isWaiting = 16,
    isInWatched = 32,
    isInTimed = 64,
  };

  explicit Bodies(Bounds chosen);
  Bodies(const Bodies&) = delete;
  Bodies& operator=(const Bodies&) = delete;
  ~Bodies();

  /// Two more than the index of the body that JavaScript last moved, or 1 for none. Each links to the one before.
  int firstDirty = 1;
  const Bounds bounds;
  IdPool ids;
  KeptVector<std::uint8_t> marks;
  /// Those with the mark of that name. They have room for all.
  KeptVector<int> changed;
  KeptVector<int> awake;
  /// Holds those that are fast or have an interval, and may hold some that no longer are.
  KeptVector<int> timed;
  /// Set once a body lacks or refuses category 1. Until then, all accept each other.
  bool hasFilters = false;
  /// Counts the calls of detect().
  std::int64_t frame = 0;

  int slotCount() const { return ids.slotCount(); }
  bool isLive(int index) const { return ids.isLive(index); }
  Boxes boxes() const { return allBoxes; }
  Body& operator[](int index) const { return pageOf(index).bodies[unsigned(index) % pageSize]; }
  QuantizedHull& quantizedHull(int index) const { return pageOf(index).quantizedHulls[unsigned(index) % pageSize]; }
  Form& form(int index) const { return pageOf(index).forms[unsigned(index) % pageSize]; }
  PlacedShape placed(int index) const;
  /// Of a fast body since the last detect(), turning the short way. Others stand still.
  Travel travel(int index) const;

  /// Returns its index.
  int add(const PlacedShape& shape, Vec position, double rotation, const Settings& settings);
  /// Without a shape, it keeps the one it has.
  void change(int index, const PlacedShape* shape, const Settings& settings);
  /// Of one that the ids has released.
  void remove(int index);

  /// Each list is by index, and may be short. Returns whether all their numbers for live bodies are coordinates;
  /// otherwise it changes nothing.
  bool setPoses(const std::array<std::span<const double>, 3>& lists);
  /// After a change to a body's position or rotation.
  void noteMove(int index) { noteMoves({&index, 1}); }
  /// Has its pairs tested again.
  void noteChange(int index) {
    const std::uint8_t before = std::exchange(marks[index], marks[index] | isChanged | isAwake);
    if ((before & isChanged) == 0) changed.pushWithinRoom(index);
    if ((before & isAwake) == 0) awake.pushWithinRoom(index);
  }
  /// Takes in the moves that JavaScript made. Call this before any change.
  void flushDirty();
  /// And edits to masks and joints. Call this before any query.
  void catchUp();

  /// Visits live bodies.
  void search(Probe& probe);

 private:
  /// Bodies never move in memory, so JavaScript can keep their addresses.
  static constexpr unsigned pageSize = 64;
  struct alignas(64) Line : QuantizedHull {};
  struct Page {
    alignas(64) std::array<Body, pageSize> bodies;
    std::array<Line, pageSize> quantizedHulls;
    std::array<Form, pageSize> forms;
    void* block;
  };

  Page& pageOf(int index) const { return *pages[unsigned(index) / pageSize]; }
  int nextFreeSlot();
  void shape(int index, const PlacedShape& shape, const Settings& settings);
  /// At most a page of them.
  void noteMoves(std::span<const int> indices);
  Box exactBoxOf(int index) const;

  KeptVector<Page*> pages;
  KeptVector<Box> allBoxes;
  /// Holds those whose shapes can change by themselves, and may hold others.
  KeptVector<int> watched;
  /// For queries: the moving bodies and the static ones, which then seldom need building again.
  std::array<LiveQuadtree, 2> trees;
  Revision revisionSeen = latestRevision;
};

}  // namespace hitmask
