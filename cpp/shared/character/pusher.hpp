#pragma once

#include "base/status.hpp"
#include "shared/character/mover.hpp"

namespace hitmask {

/// Moves a platform, a door or a crusher the whole way, and with it the bodies that stand on it or are in its way.
///
/// The platform is put at its new pose first. Each body then gets a target: a rider's is where the platform takes it.
/// Any other body's is found in the platform's frame, by sliding it against the platform's motion. The body walks to
/// its target, shoving others ahead of it, and is crushed if it cannot get clear. A turn is done in several such steps.
template <class Space>
class Pusher {
 public:
  using Vec = typename Space::Vec;
  using PlacedShape = typename Space::PlacedShape;
  using Pose = typename Space::Pose;
  using Bodies = typename Space::Bodies;

  /// What became of a body.
  struct Fate {
    int index;
    bool isCarried = false;
    bool isPushed = false;
    bool isCrushed = false;
  };

  /// `candidates` finds the bodies that may be moved. Its mover is the platform.
  Pusher(const typename Space::Query& candidates, int index, Vec upward)
      : query(candidates), bodies(candidates.bodies), platform(index), up(upward) {
    placeOf.resizeUnset(bodies.ids.slotCount());
  }

  [[clang::minsize]] Vector<Fate> push(const typename Space::Travel& travel) {
    constexpr double anglePerStep = 0.05, maxSteps = 128;
    const double turn = Space::angleOf(travel);
    const int steps = static_cast<int>(std::clamp(std::ceil(turn / anglePerStep), 1.0, maxSteps));
    angle = lesser(turn / steps, 1);
    const Pose start = Space::poseOf(bodies, platform);
    undoLog.push_back({platform, start});
    for (int done = 1; done <= steps; done++) stepTo(Space::advanced(start, travel, static_cast<double>(done) / steps));
    Vector<Fate> fates;
    for (const Load& load : loads) fates.push_back(load);
    return fates;
  }

  /// Ends a push. If it was unwound, `undoes` puts every body back.
  [[clang::minsize]] static void finish(Bodies& bodies, bool undoes) {
    for (const auto& [index, pose] : std::exchange(undoLog, {})) {
      if (undoes) Space::setPose(bodies, index, pose);
    }
  }

 private:
  /// A body's state in the present step.
  struct Progress {
    Vec moved{0};
    /// The body that it stands on, if it is a rider, and the normal there.
    int carrier = -1;
    Vec normal{0};
    /// It is shoving others, or has been stopped. Either way it cannot be shoved.
    bool isFirm = false;
  };
  struct Load : Fate, Progress {};

  [[clang::minsize]] void stepTo(const Pose& pose) {
    for (Load& load : loads) static_cast<Progress&>(load) = {};
    const bool isSolid = bodies.settingsOf(platform).isEnabled && !bodies.settingsOf(platform).isTrigger;
    Vector<int> riders{platform};
    for (std::size_t i = 0; isSolid && i < riders.size(); i++) addRidersOf(riders[i], riders);

    before = bodies.placed(platform);
    moveTo(platform, pose);
    after = bodies.placed(platform);
    if (!isSolid) return;
    for (const int index : std::span(riders).subspan(1)) carry(index);
    auto swept = safeBoxOf(before);
    swept.include(safeBoxOf(after));
    // The ends of a turning platform follow arcs, which bulge out of both boxes.
    for (const int index : query.near(swept.grown(swept.size() * angle))) {
      if (isMovable(index) && loadOf(index).carrier != platform) sweepAside(index);
    }
    // A body that was clear may since have been shoved back in by another. The second round only reports that.
    for (int round = 0; round < 2 && isCrusher(); round++) {
      for (std::size_t i = 0; i < loads.size(); i++) {
        const Load load = loads[i];
        const auto found =
            load.isCrushed || load.moved == Vec(0) ? std::nullopt : contact(after, bodies.placed(load.index));
        if (found) drive(load.index, load.moved + (round == 0 ? pushOf(found) : Vec(0)), found->normal);
      }
    }
  }

  [[clang::minsize]] void addRidersOf(int carrier, Vector<int>& riders) {
    const auto box = safeBoxOf(bodies.placed(carrier));
    for (const int index : query.forMover(carrier).near(box.grown(Vec(1e-5 * largest(box.size()))))) {
      if (!isMovable(index) || loadOf(index).carrier >= 0) continue;
      Obstacles<Space> own = obstaclesOf(index, Vec(0)), rest = own;
      own.only = carrier;
      rest.ignored = {&carrier, 1};
      const Vec drop = up * -own.hair;
      const auto ground = own.cast(Vec(0), drop);
      const double flatness = ground ? glm::dot(ground->hit.normal, up) : 0;
      // A steep touch carries only a body that nothing else holds up.
      if (flatness < 0.05 || (flatness < 0.499 && rest.cast(Vec(0), drop))) continue;
      Load& load = loadOf(index);
      load.isCarried = true;
      load.carrier = carrier;
      load.normal = ground->hit.normal;
      riders.push_back(index);
    }
  }

  [[clang::minsize]] void carry(int index) {
    const Load load = loadOf(index);
    if (load.carrier != platform) {
      shove(index, loadOf(load.carrier).moved - load.moved, 0);
      return;
    }
    const Obstacles<Space> start = obstaclesOf(index, -load.moved);
    const Vec anchor = start.shape.placement.anchor, centre = start.box.centre();
    Vec target = shiftOf(centre + up * (Space::lowestOf(start.shape, up) - glm::dot(centre - anchor, up)));
    if (angle > 0) {
      // The rider stays upright, so it is set down anew.
      const Vec lift = up * (2 * angle * start.size);
      Obstacles<Space> raised = obstaclesOf(index, target + lift - load.moved);
      raised.only = platform;
      if (const auto ground = raised.cast(Vec(0), lift * -2.0)) target += lift * (1 - 2 * ground->hit.time);
    }
    drive(index, clearOfPlatform(start.shape, target), load.normal);
  }

  [[clang::minsize]] void sweepAside(int index) {
    const Vec moved = loadOf(index).moved;
    const Obstacles<Space> start = obstaclesOf(index, -moved);
    const Vec along = clearOfPlatform(start.shape, shiftOf(start.box.centre()));
    Obstacles<Space> relative = obstaclesOf(index, along - moved);
    relative.only = platform;
    Mover<Space> mover(relative, {});
    mover.slide(moved - along);
    const bool isHit = !mover.hits.empty();
    drive(index, isHit ? along + mover.moved : moved, isHit ? mover.hits.back().hit.normal : Vec(0));
    // A thin or fast platform can end up wholly beyond a body that could not give way.
    const Vec shortfall = along + mover.moved - loadOf(index).moved;
    if (isHit && isCrusher() && largest(shortfall) > start.hair && relative.cast(mover.moved, -shortfall))
      loadOf(index).isCrushed = true;
  }

  /// Takes a body to its target. `normal` is that of the platform, where it bears on the body.
  [[clang::minsize]] void drive(int index, Vec target, Vec normal) {
    Vec wish = target - loadOf(index).moved;
    for (int tries = 0; true; tries++) {
      const Vector<Vec> walls = shove(index, wish, 0);
      if (!isCrusher() || !overlaps(after, bodies.placed(index))) return;
      // Between the platform and a wall that are at least 30 degrees apart, a body is squeezed along the wall.
      const Vec escape = clipMotion<Vec>(normal, walls);
      const double gain = glm::dot(escape, normal), depth = glm::dot(target - loadOf(index).moved, normal);
      if (tries == 3 || gain < 0.25 || depth <= 0) break;
      wish = escape * (depth / gain);
    }
    loadOf(index).isCrushed = true;
  }

  /// Moves a body as far as it can, after shoving those in its way. Returns the normals of what it hit.
  [[clang::minsize]] Vector<Vec> shove(int index, Vec wish, int depth) {
    constexpr int maxDepth = 256;
    Vector<Vec> normals;
    if (wish == Vec(0)) return normals;
    Obstacles<Space> obstacles = obstaclesOf(index, Vec(0));
    obstacles.ignored = {&platform, 1};
    loadOf(index).isFirm = true;
    while (const auto first = depth < maxDepth ? obstacles.cast(Vec(0), wish) : std::nullopt) {
      const Vec rest = wish * (1 - first->hit.time);
      if (!isMovable(first->body) || !query.allows(first->body) || loadOf(first->body).isFirm) break;
      const Vec from = loadOf(first->body).moved;
      shove(first->body, rest, depth + 1);
      Load& ahead = loadOf(first->body);
      ahead.isFirm |= !(glm::dot(ahead.moved - from, rest) > 1e-6 * glm::dot(wish, wish));
    }
    Mover<Space> mover(obstacles, {.walks = true, .smoothsPixels = true});
    mover.slide(wish);
    Pose pose = Space::poseOf(bodies, index);
    pose.position += mover.moved;
    moveTo(index, pose);
    Load& load = loadOf(index);
    load.moved += mover.moved;
    load.isPushed |= largest(mover.moved) > 1e-6 * obstacles.hair;
    load.isFirm = glm::dot(wish - mover.moved, wish) > obstacles.hair * largest(wish);
    for (const auto& met : mover.hits) normals.push_back(met.hit.normal);
    return normals;
  }

  /// How far this step moves a point that is fixed to the platform.
  Vec shiftOf(Vec point) const {
    const auto &from = before.placement, &to = after.placement;
    const Vec shift = to.anchor - from.anchor, arm = point - from.anchor;
    return angle > 0 ? shift + (to.linear * (glm::inverse(from.linear) * arm) - arm) : shift;
  }

  /// A body does not turn with the platform, so moving along with it can leave a small overlap. This ends that.
  [[gnu::noinline]] Vec clearOfPlatform(const PlacedShape& shape, Vec shift) const {
    if (angle == 0 || !isCrusher() || overlaps(before, shape)) return shift;
    return shift + pushOf(contact(after, shape.movedBy(shift)));
  }

  bool isCrusher() const { return !Space::isOneWay(bodies, platform); }
  bool isMovable(int index) const { return index != platform && !bodies.settingsOf(index).isStatic; }

  [[gnu::noinline]] Obstacles<Space> obstaclesOf(int index, Vec offset) const {
    PlacedShape shape = bodies.placed(index);
    shape.placement.anchor += offset;
    return {typename Space::Query(bodies, {.mover = index}), shape, up};
  }

  [[gnu::noinline]] void moveTo(int index, const Pose& pose) {
    if (!Space::setPose(bodies, index, pose)) unwindCall(Status::placementOutOfRange);
  }

  /// The reference lasts until the next call for another body.
  [[gnu::noinline]] Load& loadOf(int index) {
    if (placeOf[index] >= loads.size() || loads[placeOf[index]].index != index) {
      undoLog.push_back({index, Space::poseOf(bodies, index)});
      placeOf[index] = loads.size();
      loads.push_back({{index}, {}});
    }
    return loads[placeOf[index]];
  }

  struct Saved {
    int index;
    Pose pose;
  };
  /// The poses before the push. It is static so that it outlives an unwound call.
  static inline KeptVector<Saved> undoLog;

  typename Space::Query query;
  Bodies& bodies;
  int platform;
  Vec up;
  /// The platform's turn in each step, and its shape before and after the present one.
  double angle = 0;
  PlacedShape before;
  PlacedShape after;
  /// A sparse set: an entry of placeOf counts only if `loads` agrees, so a large world's need not be cleared.
  Vector<Load> loads;
  Vector<std::size_t> placeOf;
};

}  // namespace hitmask
