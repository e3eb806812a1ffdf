#include "query/hierarchy.hpp"

#include <cstring>

#include "fit/cut.hpp"
#include "fit/hull.hpp"
#include "fit/pen_tip.hpp"
#include "query/area.hpp"
#include "query/envelope.hpp"
#include "query/fragments.hpp"

namespace hitmask {
namespace {

/// Bounds the time that a noisy mask takes.
constexpr int maxRuns = 1 << 16;

/// Lets it outlast an abandoned call, so that the tree above it can be left as it is.
void makeChildren(Hierarchy::Node& node) {
  node.children.resize(2);
  memory::keep(node.children.data());
}

}  // namespace

Hierarchy::Hierarchy(const PlacedShape& given, Volume chosen, int depth)
    : source(given), volume(chosen), maxDepth(depth) {
  store::retain(source.shape);
}

const Hierarchy::Node& Hierarchy::root() {
  if (follow(top, source, maxDepth)) refits++;
  return top;
}

[[gnu::noinline]] void Hierarchy::fit(Node& node, Envelope envelope) const {
  if (!envelope.hull.empty()) node.volume = volumeAround(envelope, volume);
  node.envelope = std::move(envelope);
  memory::keep(node.envelope.hull.data());
}

bool Hierarchy::follow(Node& node, const PlacedShape& shape, int depth) const {
  const Revision revision = canChange(shape.shape) ? revisionOf(shape.shape) : 0;
  // NOLINTNEXTLINE(bugprone-suspicious-memory-comparison): a false difference only costs a refit
  const bool isPlacedAlike = std::memcmp(&node.placement, &shape.placement, sizeof(Placement)) == 0;
  if (node.isFitted && isPlacedAlike && node.revision == revision) return false;
  const Figure figure(shape, Vec(0));
  if (figure.isCompound()) {
    followGroup(node, figure, figure.root(), depth);
  } else {
    node.isFitted = false;
    node.children.clear();
    fit(node, envelopeOf(shape));
    // A circle in a circle is fitted as well as it can be, which its fragments would not show.
    const bool isSimple = figure.family == Figure::Family::convex && area({node.volume}) <= area(shape) * (1 + 1e-9);
    if (depth > 0 && !node.isEmpty() && !isSimple) halve(node, fragmentsOf(shape, PenTip::coarse, maxRuns), depth);
  }
  node.placement = shape.placement;
  node.revision = revision;
  return node.isFitted = true;
}

bool Hierarchy::followGroup(Node& node, const Figure& compound, Figure::Node group, int depth) const {
  if (group.isLeaf()) {
    // An only child shares its compound's node, whose record is not of it.
    if (compound.compound->children().size() == 1) node.isFitted = false;
    return follow(node, compound.child(compound.itemAt(group)), depth);
  }
  bool hasChanged = !std::exchange(node.isFitted, false);
  makeChildren(node);
  for (const int side : {0, 1}) {
    hasChanged |= followGroup(node.children[side], compound, side == 0 ? group.left() : group.right(), depth - 1);
  }
  if (hasChanged) fit(node, joined(node.children[0].envelope, node.children[1].envelope));
  node.isFitted = true;
  return hasChanged;
}

void Hierarchy::halve(Node& node, const Rings& fragments, int depth) const {
  if (depth == 0 || area({node.volume}) <= summedArea(fragments) * (1 + 1e-9)) return;
  const bool isUpright = volume == Volume::rect;
  const OrientedRect rect = rectAlong(isUpright ? Vec(1, 0) : flushAxes(node.envelope).leastArea, node.envelope);
  const Vec normal = rect.size.x < rect.size.y ? perpendicular(rect.axis) : rect.axis;
  const std::array<Rings, 2> sides = sidesOf(fragments, {normal, glm::dot(rect.centre, normal)});
  if (sides[0].points.empty() || sides[1].points.empty()) return;
  makeChildren(node);
  for (const int side : {0, 1}) {
    fit(node.children[side], {convexHull(sides[side].points)});
    halve(node.children[side], sides[side], depth - 1);
  }
}

}  // namespace hitmask
