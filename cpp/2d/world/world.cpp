#include "2d/world/world.hpp"

#include "base/clock.hpp"

namespace hitmask {

bool World::remove(int index) {
  const bool isLeaving = bodies.ids.release(index, pairs.current);
  bodies.remove(index);
  return isLeaving;
}

Stats World::detect() {
  const double start = millisecondsNow();
  startTimedBodies();
  PairTester tester(bodies, exactTest, indexKind != IndexKind::none, maxPairs);
  if (!bodies.changed.empty()) {
    settleIfDue();
    tester.found.reserve(pairs.current.size() + PairBatch::room);
    PairBatch batch(tester);
    const PairIndex awake(indexKind, bodies.boxes(), bodies.awake);
    awake.addOwnPairs(bodies.boxes(), batch);
    batch.flush();
    // The settled index still holds those that have woken since.
    tester.droppedIfShared |= Bodies::isAwake;
    awake.addPairsWith(settled, bodies.boxes(), batch);
    batch.flush();
    sortPairs(tester.found, bodies.slotCount());
    exactTest.endFrame();
    wasted += tester.unwanted / 8;
  }
  Stats stats = tester.stats;
  stats.cachedPairs = static_cast<double>(
      pairs.advance(tester.found, maxPairs, [this](IndexPair pair) { return keepsAnswer(bodies, pair); }));
  endFrame();
  stats.broadMilliseconds = greater(0, millisecondsNow() - start - stats.narrowMilliseconds);
  return stats;
}

[[clang::minsize]] void World::startTimedBodies() {
  KeptVector<int>& timed = bodies.timed;
  for (std::size_t i = timed.size(); i-- > 0;) {
    const int index = timed[i];
    const Form& form = bodies.form(index);
    bodies.marks[index] &= ~Bodies::isWaiting;
    if (form.settings.interval > 1) {
      // Once it is due, it counts as changed, since the others may have moved while it waited.
      const bool isDue = (bodies.frame - form.extras->firstFrame) % form.settings.interval == 0;
      if (isDue) bodies.noteChange(index);
      if (!isDue) bodies.marks[index] |= Bodies::isWaiting;
    } else if (!form.settings.isFast) {
      bodies.marks[index] &= ~Bodies::isInTimed;
      timed[i] = timed.back();
      timed.pop_back();
    }
  }
}

void World::endFrame() {
  std::uint8_t* marks = bodies.marks.data();
  for (const int index : bodies.changed) marks[index] &= ~(Bodies::isChanged | Bodies::isFresh);
  bodies.changed.clear();
  bodies.ids.endFrame();
  bodies.frame++;
  for (const int index : bodies.timed) {
    const Travel way = bodies.travel(index);
    if (way.shift == Vec(0) && way.turn == 0) continue;
    // Its sweep shrinks to where it is, which changes its pairs as a move would.
    Extras& extras = *bodies.form(index).extras;
    extras.lastPosition = bodies[index].position;
    extras.lastRotation = bodies[index].rotation;
    bodies.noteMove(index);
  }
}

void World::settleIfDue() {
  const int count = bodies.slotCount(), awakeCount = static_cast<int>(bodies.awake.size());
  const std::uint8_t* marks = bodies.marks.data();
  int staticCount = 0;
  for (const int index : bodies.awake) staticCount += marks[index] & Bodies::isStatic;
  // Static bodies among the awake ones are paired with each other in vain, so many settle at once.
  const bool takesStatic = staticCount > 32 + count / 8;
  const int wokenCount = std::max(0, settledCount - (count - awakeCount));
  wasted += awakeCount - std::ssize(bodies.changed) + wokenCount;
  if (!takesStatic && wasted <= std::int64_t{2} * count) return;

  // No two settled bodies may need testing. Two static ones never do, and nor do two that have not changed.
  const auto settles = [&](int index) {
    return takesStatic ? (marks[index] & Bodies::isStatic) != 0 || !bodies.isLive(index)
                       : (marks[index] & Bodies::isChanged) == 0;
  };
  Vector<int> members;
  for (int index = 0; index < count; index++) {
    if (settles(index)) members.push_back(index);
  }
  settled = PairIndex(indexKind, bodies.boxes(), members);
  settled.keep();
  settledCount = static_cast<int>(members.size());
  wasted = 0;
  bodies.awake.clear();
  for (int index = 0; index < count; index++) {
    bodies.marks[index] = (marks[index] & ~Bodies::isAwake) | (settles(index) ? 0 : Bodies::isAwake);
    if (!settles(index)) bodies.awake.push_back(index);
  }
}

}  // namespace hitmask
