#include "3d/world/bodies.hpp"

namespace hitmask::dim3 {

[[clang::minsize]] Bodies::~Bodies() {
  for (const BodyDetails& own : details) releaseData(own.given.shape);
  for (Page* page : pages) memory::release(page);
}

[[gnu::noinline, clang::minsize]] PlacedShape Bodies::placed(int index) const {
  const Body& body = (*this)[index];
  const BodyDetails& own = details[index];
  return {own.given.shape, Placement::from(body.position, body.turn, own.settings.scale) * own.given.placement};
}

[[clang::minsize]] int Bodies::add(const PlacedShape& shape, Vec position, Quaternion turn, const Settings& settings) {
  const int index = ids.nextFree();
  if (index == ids.slotCount()) {
    if (unsigned(index) == pages.size() * pageSize) {
      pages.reserve(pages.size() + 1);
      pages.push_back(new (memory::allocate(sizeof(Page))) Page());
      memory::keep(pages.back());
    }
    tree.reserve(index + 1);
    boxes.resize(index + 1);
    changedIn.resize(index + 1);
    balls.resize(index + 1);
    proxies.resize(index + 1);
    details.resize(index + 1);
    ids.grow();
  }
  (*this)[index] = {position, turn};
  change(index, shape, settings);
  ids.take(index);
  return index;
}

[[clang::minsize]] void Bodies::change(int index, const PlacedShape& shape, const Settings& settings) {
  BodyDetails own{settings, shape};
  Body body{(*this)[index].position, (*this)[index].turn};
  ShapeProxy proxy;
  own.measure(bounds, body, proxy);
  body.isEmpty = body.isEmpty || !settings.isEnabled;
  Editable* editable = editableOf(shape.shape);
  if (editable != nullptr) watcher.reserve(index);
  watcher.watch(index, editable);
  retainData(shape.shape);
  releaseData(std::exchange(details[index], own).given.shape);
  (*this)[index] = body;
  proxies[index] = proxy;
  tree.insert(index, own.settings.filter, own.settings.isStatic);
  noteMove(index);
}

// The pose is left in place, since JavaScript has yet to copy it.
[[clang::minsize]] void Bodies::remove(int index) {
  watcher.watch(index, nullptr);
  releaseData(std::exchange(details[index], {}).given.shape);
  (*this)[index].isEmpty = true;
  tree.remove(index);
  noteMove(index);
}

[[gnu::noinline]] void Bodies::noteMove(int index) {
  Body& body = (*this)[index];
  body.hasProjections = false;
  changedIn[index] = frame;
  tree.noteMove(index);
  if (body.isEmpty) {
    boxes[index] = Box();
    return;
  }
  const Linear rotation = rotationBy(body.turn);
  const Vec middle = rotation * body.middle, centre = middle + rotation * Vec(body.toCentre);
  const Vec half = magnitudesOf(rotation) * Vec(body.half);
  const double roundoff = 1e-14 * largest(body.position), outer = body.outer;
  boxes[index] = {body.position + (greater(middle - half, centre - outer) - roundoff),
                  body.position + (lesser(middle + half, centre + outer) + roundoff)};
  balls[index] = {body.position + centre, static_cast<float>(outer + roundoff),
                  static_cast<float>(body.inner - roundoff)};
}

bool Bodies::setPoses(std::span<const double> positions, std::span<const double> turns) {
  const int placed = std::min(ids.slotCount(), static_cast<int>(positions.size() / 3));
  const int turned = std::min(ids.slotCount(), static_cast<int>(turns.size() / 4)), count = std::max(placed, turned);
  const auto positionOf = [&](std::size_t i) {
    return Vec(positions[3 * i], positions[3 * i + 1], positions[3 * i + 2]);
  };
  const auto turnOf = [&](std::size_t i) {
    return Quaternion(turns[4 * i], turns[4 * i + 1], turns[4 * i + 2], turns[4 * i + 3]);
  };
  // Fast path: for most poses, one sum shows that all the numbers are in range.
  const auto isValid = [](Quaternion numbers) {
    const Quaternion sizes = glm::abs(numbers);
    return (sizes.x + sizes.y) + (sizes.z + sizes.w) <= maxCoordinate ||
           glm::all(glm::lessThanEqual(sizes, Quaternion(maxCoordinate)));
  };
  for (int index = 0; index < count; index++) {
    const bool isWrong = (index < placed && !isValid({positionOf(index), 0})) ||
                         (index < turned && (!isValid(turnOf(index)) || turnOf(index) == Quaternion(0)));
    if (isWrong && ids.isLive(index)) return false;
  }
  for (int index = 0; index < count; index++) {
    const Body& body = (*this)[index];
    const Vec position = index < placed ? positionOf(index) : body.position;
    const Quaternion turn = index < turned ? turnOf(index) : body.turn;
    if (ids.isLive(index)) setPose(index, position, turn);
  }
  return true;
}

void Bodies::setPose(int index, Vec position, Quaternion turn) {
  Body& body = (*this)[index];
  if (position == body.position && turn == body.turn) return;
  body.position = position;
  body.turn = turn;
  noteMove(index);
}

void Bodies::flushDirty() {
  while (firstDirty != dirtyListEnd) {
    const int index = firstDirty - dirtyLinkBias;
    firstDirty = std::exchange((*this)[index].nextDirty, 0);
    noteMove(index);
  }
}

[[clang::minsize]] void Bodies::synchronize() {
  flushDirty();
  while (watcher.hasEdited()) {
    const int index = watcher.firstEdited();
    change(index, details[index].given, details[index].settings);
  }
}

}  // namespace hitmask::dim3
