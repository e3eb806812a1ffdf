// Fuzzes a 2D or 3D world with a sequence of changes and queries, and compares it with brute force.
#include <vector>

#include "2d/mask/paint.hpp"
#include "2d/query/overlap.hpp"
#include "2d/world/debug_view.hpp"
#include "2d/world/space.hpp"
#include "3d/query/overlap.hpp"
#include "3d/world/space.hpp"
#include "3d/world/world.hpp"
#include "fuzz/support/shapes.hpp"
#include "fuzz/support/solids.hpp"
#include "shared/character/pusher.hpp"
#include "shared/character/separate.hpp"

namespace hitmask::fuzzing {
namespace {

/// Few enough that one input takes milliseconds.
constexpr std::size_t maxBodies = 48;

template <class Bodies>
std::vector<int> liveIn(const Bodies& bodies) {
  std::vector<int> live;
  for (int index = 0; index < bodies.ids.slotCount(); index++) {
    if (bodies.ids.isLive(index)) live.push_back(index);
  }
  return live;
}

FilterBits filterOf(const Settings& settings) {
  return {settings.category, settings.collidesWith};
}

FilterBits filterOf(const dim3::Settings& settings) {
  return settings.filter;
}

/// Compares detect() with testing every pair. settingsOf(index) is empty for a body to skip: one whose pairs do not
/// depend only on overlapping now, such as a fast body.
template <class World, class SettingsOf>
void checkPairs(World& world, const SettingsOf& settingsOf) {
  trace("detect\n");
  world.detect();
  const std::vector<int> live = liveIn(world.bodies);
  for (const int a : live) {
    for (const int b : live) {
      const auto ofA = settingsOf(a), ofB = settingsOf(b);
      if (a >= b || !ofA || !ofB) continue;
      const bool mayPair = !(ofA->isStatic && ofB->isStatic) && filterOf(*ofA).accepts(filterOf(*ofB));
      const bool isListed =
          std::ranges::any_of(world.pairs.current, [&](IndexPair pair) { return pair.a == a && pair.b == b; });
      const bool isWrong = isListed != (mayPair && overlaps(world.bodies.placed(a), world.bodies.placed(b)));
      if (isWrong) trace("wrong: ", a, " and ", b, isListed ? " are listed" : " are not listed");
      require(!isWrong);
    }
  }
}

template <class Hits>
void checkHits(const Hits& hits) {
  for (const auto& [body, hit] : hits) require(areFinite(hit.time, hit.point) && isUnit(hit.normal));
}

Settings settingsFrom(Input& input) {
  Settings settings;
  if (!input.flag()) return settings;
  settings = {input.rarely(4) ? input.vec() : Vec(1),
              input.rarely(4) ? input.vec() : Vec(0),
              unsigned(input.whole(1, 3)),
              unsigned(input.whole(1, 3)),
              input.rarely(8) ? 2 : 1,
              input.flag(),
              input.rarely(8),
              input.rarely(8),
              input.rarely(8)};
  trace("scale ", settings.scale, " pivot ", settings.pivot, " static ", settings.isStatic, " fast ", settings.isFast,
        '\n');
  return settings;
}

/// Moves, separates or pushes a body.
template <class Space>
void act(Input& input, typename Space::Bodies& bodies, int index, const typename Space::Travel& travel) {
  using Point = typename Space::Vec;
  const typename Space::Query query(bodies, {.mover = index});
  Point up(0);
  up.y = -1;
  Obstacles<Space> obstacles(query, bodies.placed(index), up);
  const int kind = input.whole(0, 3);
  trace("act ", kind, '\n');
  if (kind == 0) {
    require(areFinite(findWayOut(obstacles, infinity).value_or(Point(0))));
  } else if (kind == 1) {
    Pusher<Space>(query, index, up).push(travel);
    Pusher<Space>::finish(bodies, input.flag());
  } else {
    const Vec lengths = magnitudes(input.vec());
    Mover<Space> mover(obstacles, {input.flag(), lengths.x, lengths.y, input.whole(0, 6) * 0.25, input.flag()});
    mover.slide(travel.shift);
    mover.settle(travel.shift);
    require(areFinite(mover.moved));
    checkHits(mover.hits);
  }
}

void search(Input& input, Shapes& shapes, Bodies& bodies, int index) {
  const int kind = input.whole(0, 5);
  const Vec at = input.vec(), way = input.vec();
  trace("search ", kind, " at ", at, " along ", way, '\n');
  WorldQuery query(bodies, {});
  if (kind < 2) act<Space>(input, bodies, index, {way, kind * std::fmod(at.x, 0.3)});
  if (kind == 2 && way != Vec(0)) checkHits(query.castRay({at, way, 0, infinity}, input.flag()));
  if (kind == 3) require(areFinite(query.nearest(at, infinity).value_or(BodyHit{0, {0}}).hit.time));
  if (kind == 4) require(areFinite(query.sweep(shapes.placed(), {way}).value_or(BodyHit{0, {0}}).hit.time));
  if (kind != 5) return;
  const PlacedShape shape = shapes.placed();
  require(std::ranges::binary_search(query.overlapping(shape), index) == overlaps(shape, bodies.placed(index)));
}

void step(Input& input, Shapes& shapes, World& world) {
  Bodies& bodies = world.bodies;
  bodies.synchronize();
  const std::vector<int> live = liveIn(bodies);
  const int kind = live.empty() ? 0 : input.whole(0, 9);
  const int index = live.empty() ? 0 : live[input.whole(0, static_cast<int>(live.size()) - 1)];
  trace("step ", kind, " on ", index, ": ");
  if (kind < 3 && live.size() < maxBodies) {
    const PlacedShape shape = kind == 2 ? bodies.placed(index) : shapes.placed();
    const Pose pose = shapes.pose();
    const Settings settings = settingsFrom(input);
    for (int copies = input.rarely(16) ? 40 : 1; copies > 0; copies--) {
      trace("is ", bodies.add(shape, pose.position / double(copies), pose.rotation, settings), '\n');
    }
  }
  if (kind == 3) {
    trace(bodies[index].position = input.vec(), ", ", bodies[index].rotation = input.angle(), '\n');
    bodies.noteMove(index);
  }
  if (kind == 4) input.flag() ? bodies.change(index, nullptr, settingsFrom(input)) : void(world.remove(index));
  if (kind == 5 && bodies.details(index).shape.kind == Kind::mask)
    invert(store::get(store::masks, bodies.details(index).shape.handle));
  if (kind == 6) pathOf(world, input.upTo(live.size() < 8 ? Overlay::contacts : Overlay::shapes));
  if (kind == 7) search(input, shapes, bodies, index);
  if (kind < 8) return;
  checkPairs(world, [&](int body) {
    const Settings& settings = bodies.details(body).settings;
    return settings.isFast || settings.interval > 1 ? std::nullopt : std::optional(settings);
  });
}

void step(Input& input, Solids& solids, dim3::World& world) {
  dim3::Bodies& bodies = world.bodies;
  bodies.synchronize();
  const std::vector<int> live = liveIn(bodies);
  const int kind = live.empty() ? 0 : input.whole(0, 8);
  const int index = live.empty() ? 0 : live[input.whole(0, static_cast<int>(live.size()) - 1)];
  const Vec3 at = input.vec3();
  trace("step ", kind, " on ", index, " at ", at, ": ");
  if (kind < 3 && live.size() < maxBodies) {
    const dim3::PlacedShape shape = kind == 2 ? bodies.placed(index) : solids.placed();
    const dim3::Settings settings{.isStatic = input.rarely(4)};
    trace("is ", bodies.add(shape, at, solids.quaternion(), settings), '\n');
  }
  if (kind == 3) bodies.setPoses({{at.x, at.y, at.z}}, {});
  if (kind == 4) world.remove(index);
  if (kind == 5) checkHits(dim3::WorldQuery(bodies, {}).castRay({at, Vec3(input.vec(), 1), 0, infinity}, input.flag()));
  if (kind == 6) {
    const auto met = dim3::WorldQuery(bodies, {}).sweep(solids.placed(), {at});
    require(!met || areFinite(met->hit.time));
  }
  if (kind == 7) act<dim3::Space>(input, bodies, index, {at});
  if (kind > 7) checkPairs(world, [&](int body) { return std::optional(bodies.details[body].settings); });
}

template <class Maker, class World>
void run(Input& input, World& world) {
  Maker maker(input);
  while (!input.isExhausted()) attempt([&] { step(input, maker, world); });
}

}  // namespace

void fuzz(Input& input) {
  const int index = input.whole(0, 6), bounds = input.whole(0, 5), maxPairs = input.rarely(16) ? 2 : defaultMaxPairs;
  trace("index ", index, ", bounds ", bounds, '\n');
  if (index < 5) {
    World world(static_cast<IndexKind>(index), static_cast<Bounds>(bounds), maxPairs);
    run<Shapes>(input, world);
  } else {
    dim3::World world(index == 5, static_cast<dim3::Bounds>(bounds), maxPairs);
    run<Solids>(input, world);
  }
}

}  // namespace hitmask::fuzzing
