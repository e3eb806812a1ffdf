#include "2d/world/bodies.hpp"

#include "2d/geometry/fast_sin_cos.hpp"
#include "2d/shape/shape_view.hpp"
#include "2d/world/quick_box.hpp"
#include "2d/world/shape_proxy.hpp"

namespace hitmask {
namespace {

Placement innerOf(const BodyDetails& details) {
  return details.extras ? details.extras->inner : Placement();
}

}  // namespace

[[gnu::noinline, clang::minsize]] Bodies::Bodies(Bounds chosen) : bounds(chosen) {
  FastSinCos::prepare();
  QuickBoxes::prepare();
}

[[clang::minsize]] Bodies::~Bodies() {
  for (int index = 0; index < slotCount(); index++) {
    releaseData(details(index).shape);
    details(index).extras.reset();
  }
  for (const Page* page : pages) memory::release(page->block);
}

[[gnu::noinline]] PlacedShape Bodies::placedAt(int index, Vec position, double rotation) const {
  const BodyDetails& own = details(index);
  PlacedShape shape{own.shape, Placement::from(Pose{position, rotation, own.settings.scale, own.settings.pivot})};
  if (own.extras) shape.placement = shape.placement * own.extras->inner;
  return shape;
}

[[gnu::noinline]] PlacedShape Bodies::placed(int index) const {
  return placedAt(index, (*this)[index].position, (*this)[index].rotation);
}

[[gnu::noinline]] PlacedShape Bodies::placedAtStart(int index) const {
  const BodyDetails& own = details(index);
  return own.settings.isFast ? placedAt(index, own.extras->lastPosition, own.extras->lastRotation) : placed(index);
}

PlacedShape Bodies::placedAtLastStart(int index) const {
  const BodyDetails& own = details(index);
  return own.settings.isFast ? placedAt(index, own.extras->sweptPosition, own.extras->sweptRotation) : placed(index);
}

[[gnu::noinline]] Travel Bodies::travel(int index) const {
  const BodyDetails& own = details(index);
  if (!own.settings.isFast) return {};
  const Body& body = (*this)[index];
  constexpr double fullTurn = 2 * std::numbers::pi;
  const double turn = body.rotation - own.extras->lastRotation;
  return {body.position - own.extras->lastPosition, turn - fullTurn * std::nearbyint(turn / fullTurn)};
}

[[gnu::noinline, clang::minsize]] int Bodies::nextFreeSlot() {
  const int index = ids.nextFree();
  if (index < slotCount()) return index;
  const std::size_t count = index + 1;
  if (count > pages.size() * pageSize) {
    pages.reserve(pages.size() + 1);
    std::size_t bytes = sizeof(Page) + alignof(Page);
    void *block = memory::allocate(bytes), *aligned = block;
    memory::keep(block);
    pages.push_back(new (std::align(alignof(Page), sizeof(Page), aligned, bytes)) Page{.block = block});
  }
  for (DynamicBvh& tree : trees) tree.reserve(count);
  changed.reserve(count);
  awake.reserve(count);
  marks.resize(count);
  allBoxes.resize(count);
  ids.grow();
  return index;
}

int Bodies::add(const PlacedShape& given, Vec position, double rotation, const Settings& settings) {
  const int index = nextFreeSlot();
  (*this)[index] = {position, rotation};
  configure(index, given, settings);
  return index;
}

void Bodies::change(int index, const PlacedShape* given, const Settings& settings) {
  configure(index, given != nullptr ? *given : PlacedShape{details(index).shape, innerOf(details(index))}, settings);
}

[[gnu::noinline]] void Bodies::configure(int index, const PlacedShape& given, const Settings& settings) {
  Body& body = (*this)[index];
  BodyDetails& own = details(index);
  const Placement& inner = given.placement;
  const ShapeProxy proxy =
      proxyOf({given.shape, Placement::from(Pose{.scale = settings.scale, .pivot = settings.pivot}) * inner}, bounds,
              settings.isFast || !settings.isEnabled);
  const bool isTimed = settings.isFast || settings.interval > 1;
  const bool isPosed = inner.linear != Linear(1) || inner.anchor != Vec(0) || inner.offset != Vec(0);
  timed.reserve(timed.size() + 1);
  Editable* editable = editableOf(given.shape);
  if (editable != nullptr) watcher.reserve(index);
  if (!own.extras && (isTimed || isPosed || proxy.bound.count > 0)) {
    own.extras.reset(new (memory::allocate(sizeof(BodyExtras))) BodyExtras());
    memory::keep(own.extras.get());
  }

  // Nothing can fail from here on.
  const Settings old = std::exchange(own.settings, settings);
  if (!isLive(index) || old.category != settings.category || old.collidesWith != settings.collidesWith ||
      old.isStatic != settings.isStatic || old.interval != settings.interval || old.isEnabled != settings.isEnabled) {
    marks[index] |= isCacheInvalid;
    if (own.extras) own.extras->firstFrame = frame;
  }
  if (own.extras) {
    own.extras->inner = inner;
    own.extras->bound = proxy.bound;
    if (!old.isFast || !old.isEnabled)
      std::tie(own.extras->lastPosition, own.extras->lastRotation) = std::pair(body.position, body.rotation);
  }
  watcher.watch(index, editable);
  retainData(given.shape);
  releaseData(std::exchange(own.shape, given.shape));
  const Body& shaped = proxy.body;
  const FilterBits filter{settings.category, settings.collidesWith};
  body = {body.position, body.rotation,      body.nextDirty,     shaped.test,       filter,
          shaped.centre, shaped.halfExtents, shaped.outerRadius, shaped.innerRadius};
  quantizedHull(index) = proxy.quantizedHull;
  ids.take(index);
  hasFilters = hasFilters || (settings.category & settings.collidesWith & 1) == 0;
  if (isTimed && (marks[index] & isInTimed) == 0) timed.push_back(index);
  marks[index] = (marks[index] & ~isStatic) | (settings.isStatic ? isStatic : 0) | (isTimed ? isInTimed : 0);
  trees[settings.isStatic ? 0 : 1].remove(index);
  trees[settings.isStatic ? 1 : 0].insert(index, filter);
  noteMove(index);
}

void Bodies::remove(int index) {
  watcher.watch(index, nullptr);
  releaseData(details(index).shape);
  details(index) = BodyDetails();
  allBoxes[index] = Box();
  // The body may still be in the dirty list. This makes QuickBoxes leave it to exactBoxOf(), which keeps its AABB
  // empty.
  (*this)[index].halfExtents = glm::vec2(-1);
  marks[index] |= isCacheInvalid;
  noteChange(index);
  trees[marks[index] & isStatic].remove(index);
}

[[gnu::noinline]] Box Bodies::exactBoxOf(int index) const {
  if (!isLive(index) || !settingsOf(index).isEnabled) return {};
  const Travel motion = travel(index);
  PlacedShape shape = placed(index);
  // The callers have already changed the world, so nothing here may allocate, as a view of a compound can.
  if (const Compound* compound = compoundIn(shape.shape)) {
    const Box own = compound->box();
    if (own.isEmpty()) return {};
    shape.shape = Shape::upright(own);
  }
  Box box = (motion.turn == 0 ? safeBoxOf : turningBoxOf)(shape);
  box.include(box.shifted(-motion.shift).grown(Vec(1e-14 * largest(motion.shift))));
  return box;
}

[[gnu::noinline]] void Bodies::synchronize() {
  flushDirty();
  while (watcher.hasEdited()) {
    const int index = watcher.firstEdited();
    change(index, nullptr, Settings(details(index).settings));
  }
}

void Bodies::search(Probe& probe) {
  for (DynamicBvh& tree : trees) tree.search(probe, allBoxes);
}

}  // namespace hitmask
