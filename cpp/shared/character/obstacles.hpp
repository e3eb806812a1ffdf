#pragma once

#include <optional>

#include "base/vector.hpp"
#include "math/vec.hpp"

/// The character code in this folder serves both dimensions. Its template argument, `Space`, supplies one dimension's
/// types and the few queries that differ: see 2d/world/space.hpp.
namespace hitmask {

/// The translation that ends an overlap, or zero if there is none.
template <class Contact>
auto pushOf(const std::optional<Contact>& found) {
  return found ? found->normal * found->depth : decltype(found->normal)(0);
}

/// The bodies that can block one shape, and casts of that shape among them.
///
/// The shape may start out overlapping some. Against each such body, a cast starts from where the shape would be once
/// pushed out. So the body blocks only motion that deepens the overlap or hits another part of it. A shape that is
/// squeezed between two parts of one body, as in a low tunnel, would be pushed out through a wall. It is cast as a
/// slightly smaller copy instead.
template <class Space>
class Obstacles {
 public:
  using Vec = typename Space::Vec;
  using PlacedShape = typename Space::PlacedShape;
  using BodyHit = typename Space::BodyHit;
  using Hit = decltype(BodyHit::hit);

  [[gnu::noinline]] Obstacles(const typename Space::Query& candidates, const PlacedShape& start, Vec upward)
      : query(candidates), shape(start), up(upward), box(safeBoxOf(start)) {
    const double extent = box.isEmpty() ? 0 : largest(box.size());
    const double roundoff = box.isEmpty() ? 0 : 1e-12 * greater(largest(start.placement.anchor), largest(box.max));
    // A point's box is only a margin.
    size = extent > roundoff + 1e-30 ? extent : 100;
    hair = 1e-6 * size + roundoff;
  }

  typename Space::Query query;
  const PlacedShape shape;
  /// A unit vector.
  const Vec up;
  /// The shape's AABB at the start, and the longest side of that.
  const typename Space::Box box;
  double size;
  /// A length that is too short to see, yet far above the touch tolerance.
  double hair;

  /// These narrow the query's bodies down. Set them before the first cast.
  std::span<const int> ignored;
  std::optional<int> only;
  bool ignoresOneWay = false;

  PlacedShape shapeAt(Vec offset) const {
    PlacedShape moved = shape;
    moved.placement.anchor += offset;
    return moved;
  }

  /// The solid bodies that the shape overlaps at that offset from its start.
  [[gnu::noinline]] Vector<int> overlappedAt(Vec offset) {
    Vector<int> solid;
    for (const int index : query.overlapping(shapeAt(offset))) {
      if (counts(index) && !Space::isOneWay(query.bodies, index)) solid.push_back(index);
    }
    return solid;
  }

  /// The first hit of the shape, moving from an offset. That is zero, or else a place that earlier casts led to.
  [[gnu::noinline]] std::optional<BodyHit> cast(Vec offset, Vec motion) {
    if (motion == Vec(0) || box.isEmpty()) return std::nullopt;
    if (!startsFree) findOverlaps(offset);
    const PlacedShape moving = shapeAt(offset);
    const auto test = [&](int index, const PlacedShape& body) -> std::optional<Hit> {
      if (!counts(index)) return std::nullopt;
      if (Space::isOneWay(query.bodies, index)) return Space::castAtOneWay(body, moving, motion, up);
      const int* entry = std::ranges::find(overlapped, index);
      const bool isOverlapped = entry != overlapped.end();
      if (isOverlapped) return Space::cast(body, standIns[entry - overlapped.begin()].of(moving), motion);
      const std::optional<Hit> hit = Space::cast(body, moving, motion);
      return hit && isFlushWith(body, moving, motion) ? std::nullopt : hit;
    };
    const std::optional<BodyHit> first = query.first(box.shifted(offset).grown(Vec(depth + hair)), motion, 1, test);
    return overlapped.empty() ? Space::orSeam(first, *this, moving, motion) : first;
  }

  /// Moves the offset by as much of the motion as is free, and returns the hit that stopped it.
  [[gnu::noinline]] std::optional<BodyHit> advance(Vec& offset, Vec motion) {
    const std::optional<BodyHit> met = cast(offset, motion);
    offset += met ? motion * met->hit.time : motion;
    return met;
  }

  /// The first hit of a ray, whose direction is a unit vector.
  [[gnu::noinline]] std::optional<BodyHit> castRay(Vec start, Vec direction, double length) {
    const auto test = [&](int index, const PlacedShape& body) {
      const std::optional<Hit> hit = counts(index) ? raycast(body, start, direction, length) : std::nullopt;
      return hit && hit->time == 0 && Space::isOneWay(query.bodies, index) ? std::nullopt : hit;
    };
    return query.first(typename Space::Box{start, start}.grown(Vec(hair)), direction, length, test);
  }

  bool counts(int index) const {
    return only.value_or(index) == index && std::ranges::find(ignored, index) == ignored.end() &&
           !(ignoresOneWay && Space::isOneWay(query.bodies, index));
  }

  /// Whether the shape, at its start, is squeezed within a body that it overlaps.
  [[clang::minsize]] bool isSqueezedIn(int index) const {
    return standInFor(query.bodies.placed(index), shape).scale < 1;
  }

 private:
  /// A copy of the shape that is clear of a body which the shape overlaps: scaled about its anchor, and then shifted.
  struct StandIn {
    Vec shift{0};
    double scale = 1;

    [[gnu::noinline]] PlacedShape of(PlacedShape copy) const {
      copy.placement.linear *= scale;
      copy.placement.offset = copy.placement.offset * scale + shift;
      for (int axis = 0; axis < Vec::length(); axis++) copy.placement.determinant *= scale;
      return copy;
    }
  };

  /// The shape pushed out, or else shrunk about a side or a corner of its AABB, if that changes it far less.
  [[clang::minsize]] StandIn standInFor(const PlacedShape& body, const PlacedShape& sunk) const {
    StandIn best{pushOf(contact(body, sunk))};
    double least = greater(0.25, 1 - glm::length(best.shift) / (2 * size));
    // A push through a wall is at least as long as the shape.
    const Vec extent = box.size();
    if (glm::dot(best.shift, best.shift) < glm::dot(magnitudes(best.shift), extent) / 2) return best;
    for (int point = 0; point < (Vec::length() == 2 ? 9 : 27); point++) {
      Vec pivot = box.centre() - shape.placement.anchor;
      for (int axis = 0, digits = point; axis < Vec::length(); axis++, digits /= 3)
        pivot[axis] += ((digits + 1) % 3 - 1) * (extent[axis] / 2 - hair);
      const auto shrunk = [&](double scale) { return StandIn{pivot * (1 - scale), scale}; };
      if (least >= 1 || overlaps(body, shrunk(least).of(sunk))) continue;
      for (double step = (1 - least) / 2; step > 1e-11; step /= 2) {
        if (!overlaps(body, shrunk(least + step).of(sunk))) least += step;
      }
      // It backs off from the touch tolerance, or the shape would creep deeper.
      best = shrunk(least - 1e-10);
      least += 1e-6;
    }
    return best;
  }

  [[clang::minsize]] void findOverlaps(Vec offset) {
    overlapped = overlappedAt(offset);
    startsFree = offset == Vec(0) && overlapped.empty();
    standIns.clear();
    depth = 0;
    const PlacedShape sunk = shapeAt(offset);
    std::optional<Vec> shared;
    for (const int index : overlapped) {
      const StandIn& standIn = standIns.emplace_back(standInFor(query.bodies.placed(index), sunk));
      if (standIn.scale < 1) continue;
      const Vec push = standIn.shift;
      depth = greater(depth, glm::length(push));
      const auto stillHolds = [&](int other) { return overlaps(query.bodies.placed(other), sunk.movedBy(push)); };
      const bool isShortest = !shared || glm::length(push) < glm::length(*shared);
      if (isShortest && std::ranges::none_of(overlapped, stillHolds)) shared = push;
    }
    if (shared) std::ranges::fill(standIns, StandIn{*shared});
  }

  // Whether the body is level with a surface that the shape has sunk into, like the next tile of a floor: the full push
  // clears the body, and a slightly shorter one does not. Such a body makes the overlap no deeper, so it must not
  // block.
  [[clang::minsize]] bool isFlushWith(const PlacedShape& body, const PlacedShape& moving, Vec motion) const {
    // A round shape must travel on by its own size to show that.
    const Vec onward = motion + motion * (size / largest(motion));
    const auto hits = [&](Vec push) { return Space::cast(body, moving.movedBy(push), onward).has_value(); };
    return std::ranges::any_of(standIns, [&](const StandIn& each) {
      return each.scale == 1 && !hits(each.shift) && hits(each.shift * 0.999);
    });
  }

  /// Casts lead from a free place only to free places, so overlaps then need not be looked for again.
  bool startsFree = false;
  Vector<int> overlapped;
  /// One for each overlapped body. If one push frees the shape from all of them, as on a tiled floor, all are that
  /// push.
  Vector<StandIn> standIns;
  /// The longest of the pushes.
  double depth = 0;
};

}  // namespace hitmask
