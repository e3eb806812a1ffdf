#pragma once

#include "3d/world/body.hpp"
#include "broadphase/dynamic_bvh.hpp"
#include "shared/dirty_list.hpp"
#include "shared/id_pool.hpp"

namespace hitmask::dim3 {

/// A world's bodies by index, with the broad-phase BVH of their AABBs. An unwound call leaves it consistent.
class Bodies {
 public:
  /// A body's enclosing and inscribed spheres in world space: the first test of a candidate pair after its AABBs.
  struct Ball {
    Vec centre;
    float outer;
    float inner;
  };

  explicit Bodies(Bounds chosen) : bounds(chosen) {}
  Bodies(const Bodies&) = delete;
  Bodies& operator=(const Bodies&) = delete;
  ~Bodies();

  /// Head of the dirty list: the bodies that JavaScript has moved, linked through Body::nextDirty.
  int firstDirty = dirtyListEnd;
  const Bounds bounds;
  IdPool ids;
  DynamicBvhOf<Vec> tree;
  KeptVector<Box> boxes;
  KeptVector<Ball> balls;
  KeptVector<ShapeProxy> proxies;
  KeptVector<BodyDetails> details;

  Body& operator[](int index) const { return (*pages[unsigned(index) / pageSize])[unsigned(index) % pageSize]; }
  FilterBits filterOf(int index) const { return details[index].settings.filter; }
  const Settings& settingsOf(int index) const { return details[index].settings; }
  PlacedShape placed(int index) const;
  /// Whether the body has been added, moved, changed or removed since endFrame().
  bool hasChanged(int index) const { return changedIn[index] == frame; }
  void endFrame() {
    ids.endFrame();
    frame++;
  }

  /// Returns the new body's index.
  int add(const PlacedShape& shape, Vec position, Quaternion turn, const Settings& settings);
  void change(int index, const PlacedShape& shape, const Settings& settings);
  /// Clears a body whose index `ids` has already released. Cannot fail, and needs no flushDirty().
  void remove(int index);

  /// Takes three numbers per position and four per quaternion. Returns false, having changed nothing, if the pose of
  /// any live body is invalid.
  bool setPoses(std::span<const double> positions, std::span<const double> turns);
  void setPose(int index, Vec position, Quaternion turn);
  /// Applies the moves on the dirty list. Call this before any change but remove().
  void flushDirty();
  /// flushDirty(), and also refits bodies whose compounds have changed. Call this before any query.
  void synchronize();

  /// Visits the live bodies that the probe wants, and whose AABBs it may reach.
  const Box& boxOf(int index) const { return boxes[index]; }
  void search(ProbeOf<Vec>& probe) { tree.search(probe, boxes); }

 private:
  static constexpr unsigned pageSize = 64;
  using Page = std::array<Body, pageSize>;

  void noteMove(int index);

  KeptVector<Page*> pages;
  std::int64_t frame = 0;
  /// The frame of each body's last change.
  KeptVector<std::int64_t> changedIn;
  /// Watches the bodies whose shapes are compounds.
  Watcher watcher;
};

}  // namespace hitmask::dim3
