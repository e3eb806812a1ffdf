#include "2d/world/world.hpp"

#include "base/clock.hpp"

namespace hitmask {

[[clang::minsize]] World::World(IndexKind chosenIndex, Bounds bounds, int most)
    : bodies(bounds), indexKind(chosenIndex), maxPairs(most) {}

[[gnu::noinline, clang::minsize]] World::~World() = default;

bool World::remove(int index) {
  const bool isLeaving = bodies.ids.release(index, pairs.current);
  bodies.remove(index);
  return isLeaving;
}

Stats World::detect() {
  const double start = millisecondsNow();
  startTimedBodies();
  exactTest.impacts.clear();
  PairTester tester(bodies, exactTest, indexKind != IndexKind::none, maxPairs);
  if (!bodies.changed.empty()) {
    sleepIfDue();
    tester.found.reserve(pairs.current.size() + PairBatch::room);
    PairBatch batch(tester);
    const BodyGroup::Context context{bodies, indexKind, batch};
    awake.reset(bodies.awake);
    BodyGroup::addPairs(awake, awake, context);
    batch.flush();
    // The sleeping index still holds bodies that have woken since it was built. Their pairs with awake bodies were
    // found above.
    tester.droppedIfShared |= Bodies::isAwake;
    BodyGroup::addPairs(awake, sleeping, context);
    batch.flush();
    awake.reset({});
    sortPairs(tester.found, bodies.slotCount());
    exactTest.endFrame();
    wasted += tester.unwanted / 8;
  }
  Stats stats = tester.stats;
  stats.cachedPairs = static_cast<double>(
      pairs.advance(tester.found, maxPairs, [this](IndexPair pair) { return keepsCachedResult(bodies, pair); }));
  impacts.takeFrom(exactTest.impacts);
  endFrame();
  stats.broadMilliseconds = greater(0, millisecondsNow() - start - stats.narrowMilliseconds);
  return stats;
}

[[clang::minsize]] std::optional<Hit> World::impact(int a, int b) const {
  if (const std::optional<Hit> hit = impacts.find(a, b)) return hit;
  // A pair that overlapped from the start needs a contact, which is too costly to find unasked in each frame.
  const auto order = [](IndexPair pair) { return std::pair(pair.a, pair.b); };
  if (!std::ranges::binary_search(pairs.current, std::pair(std::min(a, b), std::max(a, b)), {}, order)) return {};
  if (!bodies.isLive(a) || !bodies.isLive(b) || !(bodies.settingsOf(a).isFast || bodies.settingsOf(b).isFast))
    return {};
  return sweep(bodies.placedAtLastStart(a), {}, bodies.placedAtLastStart(b), {});
}

[[clang::minsize]] void World::startTimedBodies() {
  KeptVector<int>& timed = bodies.timed;
  for (std::size_t i = timed.size(); i-- > 0;) {
    const int index = timed[i];
    const BodyDetails& details = bodies.details(index);
    bodies.marks[index] &= ~Bodies::isWaiting;
    if (details.settings.isEnabled && details.settings.interval > 1) {
      // A body that is due counts as changed, since other bodies may have moved while it waited.
      const bool isDue = (bodies.frame - details.extras->firstFrame) % details.settings.interval == 0;
      if (isDue) bodies.noteChange(index);
      if (!isDue) bodies.marks[index] |= Bodies::isWaiting;
    } else if (!details.settings.isEnabled || !details.settings.isFast) {
      bodies.marks[index] &= ~Bodies::isInTimed;
      timed[i] = timed.back();
      timed.pop_back();
    }
  }
}

void World::endFrame() {
  std::uint8_t* marks = bodies.marks.data();
  for (const int index : bodies.changed) marks[index] &= ~(Bodies::isChanged | Bodies::isCacheInvalid);
  bodies.changed.clear();
  bodies.ids.endFrame();
  bodies.frame++;
  for (const int index : bodies.timed) {
    BodyExtras& extras = *bodies.details(index).extras;
    extras.sweptPosition = extras.lastPosition;
    extras.sweptRotation = extras.lastRotation;
    const Travel motion = bodies.travel(index);
    if (motion.shift == Vec(0) && motion.turn == 0) continue;
    // Restart the fast body's sweep at its current pose. That shrinks its AABB, so it counts as a move.
    extras.lastPosition = bodies[index].position;
    extras.lastRotation = bodies[index].rotation;
    bodies.noteMove(index);
  }
}

void World::sleepIfDue() {
  const int count = bodies.slotCount(), awakeCount = static_cast<int>(bodies.awake.size());
  const std::uint8_t* marks = bodies.marks.data();
  int staticCount = 0;
  for (const int index : bodies.awake) staticCount += marks[index] & Bodies::isStatic;
  // Awake static bodies are paired with each other for nothing, so a large number of them sleep without delay.
  const bool takesStatic = staticCount > 32 + count / 8;
  const int wokenCount = std::max(0, sleeping.size() - (count - awakeCount));
  wasted += awakeCount - std::ssize(bodies.changed) + wokenCount;
  if (!takesStatic && wasted <= std::int64_t{2} * count) return;

  // Pairs of sleeping bodies are never tested, so either only static bodies sleep, or only unchanged ones.
  const auto sleeps = [&](int index) {
    return takesStatic ? (marks[index] & Bodies::isStatic) != 0 || !bodies.isLive(index)
                       : (marks[index] & Bodies::isChanged) == 0;
  };
  Vector<int> members;
  for (int index = 0; index < count; index++) {
    if (sleeps(index)) members.push_back(index);
  }
  sleeping.reset(members);
  wasted = 0;
  bodies.awake.clear();
  for (int index = 0; index < count; index++) {
    bodies.marks[index] = (marks[index] & ~Bodies::isAwake) | (sleeps(index) ? 0 : Bodies::isAwake);
    if (!sleeps(index)) bodies.awake.push_back(index);
  }
}

}  // namespace hitmask
