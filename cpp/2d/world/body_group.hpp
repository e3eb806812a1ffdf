#pragma once

#include "2d/world/bodies.hpp"
#include "2d/world/pair_index.hpp"

namespace hitmask {

/// A set of bodies in the broad phase, which keeps crowds that cannot pair from being listed as candidates.
///
/// One index of all the members is the fastest as a rule, even though the filters then drop some of its pairs. Where a
/// sample of the pairs shows that it would waste much, the group is split by filter into smaller groups, and only
/// those whose filters accept each other are paired. Indexes and splits are made on first use, and then last.
///
/// An unwound call leaves it consistent: see base/memory.hpp.
class BodyGroup {
 public:
  /// What addPairs() reads, which index it builds, and where it puts the pairs.
  struct Context {
    const Bodies& bodies;
    IndexKind kind;
    PairBatch& batch;
  };

  BodyGroup() = default;
  BodyGroup(const BodyGroup&) = delete;
  BodyGroup& operator=(const BodyGroup&) = delete;
  ~BodyGroup();

  /// Starts anew, with these members.
  void reset(std::span<const int> given);
  int size() const { return static_cast<int>(members.size()); }

  /// Adds the candidate pairs between two groups with no member in common, or within a group that is given twice: at
  /// least every pair whose AABBs meet and whose filters accept each other, and none twice. Pairs with a body that has
  /// changed since it joined its group are unreliable.
  static void addPairs(BodyGroup& a, BodyGroup& b, const Context& context);

 private:
  /// What decides whether two bodies may pair, wherever they are.
  struct PairFilter {
    std::uint32_t category = 0;
    std::uint32_t collidesWith = 0;
    bool isMoving = false;

    static PairFilter of(const Bodies& bodies, int index);
    bool accepts(const PairFilter& other) const;
    auto operator<=>(const PairFilter&) const = default;
  };

  static bool isWorthSplitting(const BodyGroup& a, const BodyGroup& b, const Bodies& bodies);
  int sample(int counter) const;
  std::span<BodyGroup> split(const Bodies& bodies);
  const PairIndex& indexed(const Context& context);

  Vector<int> members;
  /// Has every bit that some member's filter has.
  PairFilter any{~0U, ~0U, true};
  /// Whether the members had one filter when they were split off, so that no further split would help.
  bool isUniform = false;
  /// Once split: the members whose filters are less than, equal to and greater than that of one of them.
  KeptVector<BodyGroup> parts;
  bool isIndexed = false;
  PairIndex index;
};

}  // namespace hitmask
