#pragma once

#include "2d/query/cast.hpp"
#include "2d/world/body.hpp"
#include "base/revision.hpp"
#include "broadphase/dynamic_bvh.hpp"
#include "shared/dirty_list.hpp"
#include "shared/id_pool.hpp"

namespace hitmask {

/// The storage of a world's bodies, by index: their data, their AABBs, and a record of which have changed.
///
/// An unwound call leaves it consistent: see base/memory.hpp.
class Bodies {
 public:
  /// Bit flags in `marks`. One byte for each body is cheap to look up for every candidate pair.
  enum Mark : std::uint8_t {
    isStatic = 1,
    /// Moved or otherwise changed since the last detect().
    isChanged = 2,
    /// Added, removed, or given other filters, interval or static flag since the last detect(). Its pairs' cached
    /// results are void, so their tests cannot be deferred.
    isCacheInvalid = 4,
    /// The broad phase indexes the body anew in each detect(), instead of using the index of sleeping bodies.
    isAwake = 8,
    /// The body is tested only every few frames (Settings::interval), and is not due in this one.
    isWaiting = 16,
    /// The body is in the list `timed`.
    isInTimed = 32,
  };

  explicit Bodies(Bounds chosen);
  Bodies(const Bodies&) = delete;
  Bodies& operator=(const Bodies&) = delete;
  ~Bodies();

  /// Head of the dirty list: the bodies that JavaScript has moved, linked through Body::nextDirty.
  int firstDirty = dirtyListEnd;
  const Bounds bounds;
  IdPool ids;
  KeptVector<std::uint8_t> marks;
  /// The bodies marked isChanged and isAwake. Both lists have capacity for every body, so appending cannot fail.
  KeptVector<int> changed;
  KeptVector<int> awake;
  /// The bodies that are fast or have an interval. It may also hold some that no longer qualify.
  KeptVector<int> timed;
  /// Set once a body lacks bit 0 in its category or collidesWith. Until then, no pair can be filtered out.
  bool hasFilters = false;
  /// Counts the calls of detect().
  std::int64_t frame = 0;

  int slotCount() const { return ids.slotCount(); }
  bool isLive(int index) const { return ids.isLive(index); }
  Boxes boxes() const { return allBoxes; }
  const Box& boxOf(int index) const { return allBoxes[index]; }
  Body& operator[](int index) const { return pageOf(index).bodies[unsigned(index) % pageSize]; }
  QuantizedHull& quantizedHull(int index) const { return pageOf(index).quantizedHulls[unsigned(index) % pageSize]; }
  BodyDetails& details(int index) const { return pageOf(index).coldData[unsigned(index) % pageSize]; }
  FilterBits filterOf(int index) const { return (*this)[index].filter; }
  const Settings& settingsOf(int index) const { return details(index).settings; }
  PlacedShape placed(int index) const;
  /// Where the body's travel() begins.
  PlacedShape placedAtStart(int index) const;
  /// Where its travel() began at the last detect().
  PlacedShape placedAtLastStart(int index) const;
  /// A fast body's motion since the last detect(), rotating the shorter way. Zero for other bodies.
  Travel travel(int index) const;

  /// Returns the new body's index.
  int add(const PlacedShape& shape, Vec position, double rotation, const Settings& settings);
  /// If `shape` is null, the body keeps its shape.
  void change(int index, const PlacedShape* shape, const Settings& settings);
  /// Clears a body's slot. Call ids.release() first. Cannot fail, and needs no flushDirty().
  void remove(int index);

  /// Sets poses in bulk from lists of x, y and rotation, by body index. Bodies past the end of a list keep that value.
  /// Returns false, and changes nothing, if a live body's number is NaN or beyond maxCoordinate.
  bool setPoses(const std::array<std::span<const double>, 3>& lists);
  /// Updates a body's AABB and marks. Call this after changing its position or rotation.
  void noteMove(int index);
  /// Wakes the body, and has the next detect() test its pairs again.
  void noteChange(int index) {
    const std::uint8_t before = std::exchange(marks[index], marks[index] | isChanged | isAwake);
    if ((before & isChanged) == 0) changed.pushUnchecked(index);
    if ((before & isAwake) == 0) awake.pushUnchecked(index);
  }
  /// Processes the moves that JavaScript has made, and empties the dirty list. Call this before any change but
  /// remove().
  void flushDirty();
  /// Does flushDirty(), and also updates bodies whose shapes were edited. Call this before any query.
  void synchronize();

  /// Visits the live bodies that the probe wants, and whose AABBs it may reach.
  void search(Probe& probe);

 private:
  /// Bodies are allocated in pages that never move, so JavaScript can keep their addresses.
  static constexpr unsigned pageSize = 64;
  struct alignas(64) AlignedHull : QuantizedHull {};
  struct Page {
    alignas(64) std::array<Body, pageSize> bodies;
    std::array<AlignedHull, pageSize> quantizedHulls;
    std::array<BodyDetails, pageSize> coldData;
    void* block;
  };

  Page& pageOf(int index) const { return *pages[unsigned(index) / pageSize]; }
  PlacedShape placedAt(int index, Vec position, double rotation) const;
  int nextFreeSlot();
  void configure(int index, const PlacedShape& shape, const Settings& settings);
  /// Does noteMove() for each body that forEachMoved(note) passes to note(index, body): at most pageSize of them.
  template <class ForEachMoved>
  void noteMoves(const ForEachMoved& forEachMoved);
  /// The AABB computed from the shape itself, including a fast body's sweep. Slower than QuickBoxes.
  Box exactBoxOf(int index) const;

  KeptVector<Page*> pages;
  KeptVector<Box> allBoxes;
  /// Watches the bodies whose shapes can be edited.
  Watcher watcher;
  /// The trees for queries: [0] has the moving bodies and [1] the static ones, so that [1] is seldom updated.
  std::array<DynamicBvh, 2> trees;
};

}  // namespace hitmask
