#include "2d/world/body_group.hpp"

#include "base/hash.hpp"

namespace hitmask {

BodyGroup::PairFilter BodyGroup::PairFilter::of(const Bodies& bodies, int index) {
  const bool isMoving = (bodies.marks[index] & Bodies::isStatic) == 0;
  // While all filters accept each other, they need not be read. A split may outlast that, so it assumes every bit.
  if (!bodies.hasFilters) return {~0U, ~0U, isMoving};
  return {bodies[index].filter.category, bodies[index].filter.collidesWith, isMoving};
}

bool BodyGroup::PairFilter::accepts(const PairFilter& other) const {
  return (category & other.collidesWith) != 0 && (other.category & collidesWith) != 0 && (isMoving || other.isMoving);
}

[[gnu::noinline, clang::minsize]] BodyGroup::~BodyGroup() = default;

[[gnu::noinline, clang::minsize]] void BodyGroup::reset(std::span<const int> given) {
  Vector<int> copy(given.begin(), given.end());
  memory::keep(copy.data());
  std::destroy_at(this);
  std::construct_at(this)->members.swap(copy);
}

[[clang::minsize]] void BodyGroup::addPairs(BodyGroup& a, BodyGroup& b, const Context& context) {
  if (a.members.empty() || b.members.empty() || !a.any.accepts(b.any)) return;
  if ((a.isUniform && b.isUniform) || !isWorthSplitting(a, b, context.bodies)) {
    if (&a == &b) return a.indexed(context).addOwnPairs(context.bodies.boxes(), context.batch);
    return a.indexed(context).addPairsWith(b.indexed(context), context.bodies.boxes(), context.batch);
  }
  const auto partsOf = [&](BodyGroup& group) {
    return group.isUniform ? std::span(&group, 1) : group.split(context.bodies);
  };
  const std::span<BodyGroup> ofA = partsOf(a), ofB = partsOf(b);
  for (std::size_t i = 0; i < ofA.size(); i++) {
    for (std::size_t j = &a == &b ? i : 0; j < ofB.size(); j++) addPairs(ofA[i], ofB[j], context);
  }
}

[[gnu::noinline]] bool BodyGroup::isWorthSplitting(const BodyGroup& a, const BodyGroup& b, const Bodies& bodies) {
  constexpr int fewPairs = 1024, membersPerSample = 16, leastSamples = 32;
  if (std::int64_t{a.size()} * b.size() <= fewPairs) return false;
  const int samples = leastSamples + std::min(a.size(), b.size()) / membersPerSample;
  int wasted = 0, alike = 0;
  for (int i = 0; i < samples; i++) {
    const int first = a.sample(2 * i), second = b.sample(2 * i + 1);
    const PairFilter ofFirst = PairFilter::of(bodies, first), ofSecond = PairFilter::of(bodies, second);
    if (ofFirst.accepts(ofSecond)) continue;
    wasted += static_cast<int>(first != second && boxesOverlap(bodies.boxes()[first], bodies.boxes()[second]));
    alike += static_cast<int>(ofFirst == ofSecond);
  }
  // Two wasted samples stand for over a dozen wasted candidates for each member, which cost more than a split. And if
  // most members are of one kind that ignores itself, as bullets do, a split spares searching among those at all.
  return wasted >= 2 || 2 * alike > samples;
}

[[gnu::noinline]] int BodyGroup::sample(int counter) const {
  return members[static_cast<int>(hashToUnit(size(), counter) * size())];
}

// As in quicksort, a random pivot makes the depth logarithmic in the number of different filters.
[[gnu::noinline]] std::span<BodyGroup> BodyGroup::split(const Bodies& bodies) {
  if (!parts.empty()) return parts;
  parts.reserve(3);
  // Nothing is kept until all is allocated.
  std::array<Vector<int>, 3> lists;
  std::array<PairFilter, 3> unions;
  const PairFilter pivot = PairFilter::of(bodies, sample(0));
  unions[1] = pivot;
  lists[1].reserve(members.size());
  for (const int member : members) {
    const PairFilter filter = PairFilter::of(bodies, member);
    if (filter == pivot) {
      lists[1].pushUnchecked(member);
      continue;
    }
    const int side = filter < pivot ? 0 : 2;
    lists[side].push_back(member);
    PairFilter& all = unions[side];
    all = {all.category | filter.category, all.collidesWith | filter.collidesWith, all.isMoving || filter.isMoving};
  }
  parts.resize(3);
  for (int side = 0; side < 3; side++) {
    parts[side].members.swap(lists[side]);
    parts[side].any = unions[side];
    memory::keep(parts[side].members.data());
  }
  parts[1].isUniform = true;
  return parts;
}

[[gnu::noinline, clang::minsize]] const PairIndex& BodyGroup::indexed(const Context& context) {
  if (isIndexed) return index;
  index = PairIndex(context.kind, context.bodies.boxes(), members);
  index.keep();
  isIndexed = true;
  return index;
}

}  // namespace hitmask
