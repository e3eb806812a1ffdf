#pragma once

#include <optional>

#include "broadphase/probe.hpp"
#include "shared/hit_order.hpp"
#include "shared/ray.hpp"

namespace hitmask {

struct Filter {
  std::uint32_t collidesWith = ~0U;
  /// The indices of bodies to skip, sorted.
  std::span<const double> excluded;
  bool takesTriggers = true;
  /// The index of a body that is being moved, or -1. If set, only bodies that can block it pass: not itself, not
  /// triggers, and not those that the two bodies' collision filters reject.
  int mover = -1;
};

template <class Hit>
struct BodyHitOf {
  int body;
  Hit hit;
};

/// Searches of the bodies that pass a filter, in 2D or 3D. Of bodies that tie, the lowest index comes first.
template <class Bodies, class PlacedShape, class Hit>
class BodyQuery {
 public:
  using Vec = typename PlacedShape::Point;
  using Box = BoxOf<Vec>;
  using BodyHit = BodyHitOf<Hit>;

  BodyQuery(Bodies& all, const Filter& given) : bodies(all), filter(given) {}

  Bodies& bodies;

  BodyQuery forMover(int index) const {
    BodyQuery copy = *this;
    copy.filter.mover = index;
    copy.focus = {};
    return copy;
  }

  /// Whether the body passes what the user asked for, whatever the mover.
  bool allows(int index) const {
    return (bodies.filterOf(index).category & filter.collidesWith) != 0 &&
           !std::ranges::binary_search(filter.excluded, index);
  }

  /// The bodies whose AABBs meet the box.
  Vector<int> near(const Box& box) {
    return select(box, [](const PlacedShape&) { return true; });
  }

  [[gnu::noinline]] Vector<int> overlapping(const PlacedShape& shape) {
    return select(safeBoxOf(shape), [&](const PlacedShape& body) { return overlaps(shape, body); });
  }

  /// The earliest hit, up to time `limit`, that callback(index, placed shape) reports among the bodies whose AABBs the
  /// moving box meets.
  template <class Callback>
  std::optional<BodyHit> first(const Box& box, Vec motion, double limit, const Callback& callback) {
    return search(box, motion, limit, TestOf<Callback>(callback), nullptr);
  }

  /// Looks up the bodies in a region once, for the searches within it that follow. No body may change meanwhile.
  void focusOn(const Box& region) {
    constexpr std::size_t fewEnough = 16;
    struct Lister final : ProbeOf<Vec> {
      using ProbeOf<Vec>::ProbeOf;
      void visit(int index) override {
        found.push_back(index);
        if (found.size() > fewEnough) this->cutoff = -infinity;
      }
      Vector<int> found;
    };
    Lister lister(region, Vec(0), 0);
    lister.wanted = wantedBits();
    lister.found.reserve(fewEnough + 1);
    bodies.search(lister);
    focus = lister.found.size() > fewEnough ? Box() : region;
    inFocus = std::move(lister.found);
  }

  /// The hits, nearest first. Without `wantsAll`, only the nearest.
  Vector<BodyHit> castRay(const RayOf<Vec>& ray, bool wantsAll) {
    if (ray.isEmpty()) return {};
    const Vec start = ray.start();
    const auto test = [&](int, const PlacedShape& body) { return raycast(body, start, ray.direction, ray.length()); };
    Vector<BodyHit> hits;
    const std::optional<BodyHit> nearest = search(boxAt(start), safeUnit(ray.direction), ray.length(),
                                                  TestOf<decltype(test)>(test), wantsAll ? &hits : nullptr);
    if (nearest) hits.push_back(*nearest);
    for (BodyHit& found : hits) found.hit.time += ray.minDistance;
    return hits;
  }

 protected:
  /// A point's AABB, with a margin for the touch tolerance.
  static Box boxAt(Vec point) { return Box{point, point}.grown(Vec(1e-14 * largest(point))); }

  bool passes(int index) const {
    if (!allows(index)) return false;
    if (filter.mover < 0) return filter.takesTriggers || !bodies.settingsOf(index).isTrigger;
    return index != filter.mover && bodies.filterOf(index).accepts(bodies.filterOf(filter.mover)) &&
           !bodies.settingsOf(index).isTrigger;
  }

  FilterBits wantedBits() const {
    return filter.mover < 0 ? FilterBits{0, filter.collidesWith} : bodies.filterOf(filter.mover);
  }

  /// Tells whether and when one body is hit.
  class Test {
   public:
    virtual std::optional<Hit> operator()(int index, const PlacedShape& body) const = 0;

   protected:
    ~Test() = default;
  };

  template <class Callback>
  struct TestOf final : Test {
    explicit TestOf(const Callback& given) : callback(given) {}
    std::optional<Hit> operator()(int index, const PlacedShape& body) const override { return callback(index, body); }
    const Callback& callback;
  };

  template <class Predicate>
  Vector<int> select(const Box& box, const Predicate& predicate) {
    const auto test = [&](int, const PlacedShape& body) {
      return predicate(body) ? std::optional(Hit{0}) : std::nullopt;
    };
    Vector<BodyHit> hits;
    search(box, Vec(0), 0, TestOf<decltype(test)>(test), &hits);
    return indicesOf(hits);
  }

  /// Returns the earliest hit. If given a list, it instead fills that with all hits, earliest first.
  [[gnu::noinline]] std::optional<BodyHit> search(const Box& box, Vec motion, double limit, const Test& test,
                                                  Vector<BodyHit>* all) {
    struct Gatherer final : ProbeOf<Vec> {
      Gatherer(const Box& from, Vec way, double most, const BodyQuery& owner, const Test& given, Vector<BodyHit>* list)
          : ProbeOf<Vec>(from, way, most), query(owner), test(given), all(list) {}

      void visit(int index) override {
        if (!query.passes(index)) return;
        const std::optional<Hit> hit = test(index, query.bodies.placed(index));
        if (!hit || hit->time > this->cutoff) return;
        if (all != nullptr) return all->push_back({index, *hit});
        if (!earliest || hit->time < this->cutoff || index < earliest->body) earliest = {index, *hit};
        this->cutoff = hit->time;
      }

      const BodyQuery& query;
      const Test& test;
      Vector<BodyHit>* all;
      std::optional<BodyHit> earliest;
    };
    if (box.isEmpty()) return std::nullopt;
    Gatherer gatherer(box, motion, limit, *this, test, all);
    gatherer.wanted = wantedBits();
    if (const Box end = box.shifted(motion * limit); limit < infinity && (focus & box) == box && (focus & end) == end) {
      for (const int index : inFocus) {
        if (gatherer.isWithinCutoff(gatherer.bound(bodies.boxOf(index)))) gatherer.visit(index);
      }
    } else {
      bodies.search(gatherer);
    }
    if (all != nullptr && all->size() > 1) *all = sortedHits(*all);
    return gatherer.earliest;
  }

 private:
  [[gnu::noinline]] static Vector<int> indicesOf(const Vector<BodyHit>& hits) {
    Vector<int> indices(hits.size());
    std::ranges::transform(hits, indices.begin(), &BodyHit::body);
    return indices;
  }

  Filter filter;
  Box focus;
  Vector<int> inFocus;
};

}  // namespace hitmask
