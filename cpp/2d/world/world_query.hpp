#pragma once

#include <optional>

#include "2d/world/bodies.hpp"
#include "base/sort_key.hpp"

namespace hitmask {

struct Filter {
  std::uint32_t collidesWith = ~0U;
  /// The indices of bodies to skip, sorted.
  std::span<const double> excluded;
  /// The index of a body that is being moved, or -1. If set, only bodies that can block it pass: not itself, not
  /// triggers, and not those that the two bodies' collision filters reject.
  int mover = -1;
};

struct BodyHit {
  int body;
  Hit hit;
};

/// Queries on the bodies that pass a filter. Of bodies that tie, the lowest index comes first.
class WorldQuery {
 public:
  WorldQuery(Bodies& all, const Filter& given) : bodies(all), filter(given) {}

  Bodies& bodies;

  /// The bodies whose AABBs meet the box.
  Vector<int> near(const Box& box);
  Vector<int> overlapping(const PlacedShape& shape);
  Vector<int> containing(Vec point);

  /// The hit's time is the distance.
  std::optional<BodyHit> nearest(Vec point, double maxDistance);
  /// The hits, nearest first. Without `wantsAll`, only the nearest.
  Vector<BodyHit> raycast(Vec start, Vec direction, double maxDistance, bool wantsAll);
  std::optional<BodyHit> sweep(const PlacedShape& shape, const Travel& travel);

  /// Tells whether and when one body is hit.
  class Test {
   public:
    virtual std::optional<Hit> operator()(int index, const PlacedShape& body) const = 0;

   protected:
    ~Test() = default;
  };

  /// The earliest hit, up to time `limit`, that callback(index, placed shape) reports among the bodies whose AABBs the
  /// moving box meets.
  template <class Callback>
  std::optional<BodyHit> first(const Box& box, Vec motion, double limit, const Callback& callback) {
    const Vector<BodyHit> found = search(box, motion, limit, false, TestOf<Callback>(callback));
    return found.empty() ? std::nullopt : std::optional(found[0]);
  }

 private:
  template <class Callback>
  struct TestOf final : Test {
    explicit TestOf(const Callback& given) : callback(given) {}
    std::optional<Hit> operator()(int index, const PlacedShape& body) const override { return callback(index, body); }
    const Callback& callback;
  };

  template <class Predicate>
  Vector<int> select(const Box& box, const Predicate& predicate);
  Vector<BodyHit> search(const Box& box, Vec motion, double limit, bool wantsAll, const Test& test);
  bool passes(int index) const;

  Filter filter;
};

}  // namespace hitmask
