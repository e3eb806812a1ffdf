#pragma once

#include <bit>

#include "2d/geometry/trapezoids.hpp"
#include "broadphase/box_tree.hpp"
#include "layout/labels/cell_grid.hpp"
#include "layout/labels/labels.hpp"

namespace hitmask {

/// A set of the places that a label may take around its mark. Lower bits are preferred.
using Places = std::uint64_t;

template <class Visit>
[[gnu::always_inline]] inline void forEachPlace(Places places, const Visit& visit) {
  for (; places != 0; places &= places - 1) visit(std::countr_zero(places));
}

/// The candidate places of each label, and which of them marks, obstacles and the frame leave usable.
class Candidates {
 public:
  /// How many distances are tried within the reach.
  static constexpr int ringCount = 4;

  Candidates(const LabelRows& given, const LabelSettings& wanted);

  /// The allowed positions themselves; those and the places halfway from a side to a corner; and the positions moved
  /// out, for leader lines.
  Places exact = 0;
  Places adjacent = 0;
  std::array<Places, ringCount> rings{};
  Places far = 0;
  /// About twice a typical label's size.
  Vec cellSize;

  bool hasLabel(int row) const { return hasMark(row) && !std::isnan(rows.width[row] + rows.height[row]); }
  Places placesNamed(double position) const;

  [[gnu::always_inline]] Box boxOf(int row, int place) const {
    const Site& site = sites[row];
    const Place& at = places[place];
    const simd::F64x2 half = lanes(site.half);
    const simd::F64x2 centre = lanes(site.mark) + (lanes(at.way) * (site.radius + at.gap) + lanes(at.align) * half);
    return {toVec(centre - half), toVec(centre + half)};
  }
  /// Overlaps up to this deep are round-off.
  double slackOf(int row) const { return sites[row].slack; }
  LabelRecord recordOf(int row, int place) const;

  Places usableOf(int row, Places wanted) {
    Site& site = sites[row];
    for (const Places group : {adjacent, far}) {
      if ((group & wanted & ~site.known) != 0) examine(row, group);
    }
    return site.usable & wanted;
  }
  /// Of the places found usable, those that are clearly nearer the label's own mark than any other.
  Places plainOf(int row) const { return sites[row].plain; }

 private:
  struct Place {
    LabelPosition position;
    /// The unit vector from the mark to the box, and how far beyond the mark's edge the box is.
    Vec way;
    double gap;
    /// The box's centre from that point, in half sizes.
    Vec align;
  };
  struct Site {
    Vec mark;
    double radius;
    Vec half;
    double slack;
    Places known = 0, usable = 0, plain = 0;
  };

  bool hasMark(int row) const { return !std::isnan(rows.x[row] + rows.y[row] + rows.radius[row]); }
  Box markBoxOf(int row) const { return Box{sites[row].mark, sites[row].mark}.grown(Vec(sites[row].radius)); }
  Places add(const Place& place);
  void listPlaces();
  void examine(int row, Places group);
  bool isNearMark(const Box& box, double distance, int mark) const;
  void buildMarkTree();
  bool isNearAnyMark(const Box& box, double distance, int row);
  bool isAllowed(const Box& box, double slack) const;

  const LabelRows& rows;
  const LabelSettings& settings;
  Vector<Place> places;
  Vector<Site> sites;
  CellGrid marks;
  /// For crowds, where a cell holds too many marks: a tree of their centres, with each node's largest radius.
  BoxTree markTree;
  Vector<double> largestRadii;
  /// The bounds of `within`, and what it leaves of them.
  Box frame{Vec(-infinity), Vec(infinity)};
  Vector<Trapezoid> outside;
  BoxTree outsideTree;
};

}  // namespace hitmask
