#include <emscripten/bind.h>

#include "2d/query/bounds.hpp"
#include "layout/collide.hpp"
#include "layout/dodge.hpp"
#include "layout/swarm.hpp"
#include "wasm/2d/operands.hpp"

/// Chart layouts. Each reads its rows from the list, and leaves its answer there. A set of shapes comes as the handle
/// of a compound whose children they are, or as 0 for none.
namespace hitmask::bindings {
namespace {

std::span<const PlacedShape> childrenOf(int handle) {
  return handle == 0 ? std::span<const PlacedShape>() : store::get(store::compounds, handle).children();
}

/// Adds the first operand to a set of shapes. One that has no pose is centred on its bounds.
int addItemShape(int handle) {
  PlacedShape shape = operand(0);
  const Box box = operands[0].depth == 0 ? tightBounds(shape) : Box();
  store::get(store::compounds, handle).add(box.isEmpty() ? shape : shape.movedBy(-box.centre()));
  return code(Status::ok);
}

/// Takes a SwarmRequest, with the columns of SwarmRows in the list, one after another. Lists the heights and then the
/// rows that overflowed, and replies with a SwarmReply.
int layOutRows(decltype(&layOutSwarm) layOut, std::span<const SlabShape> slabShapes, const SlabShape* obstacles) {
  const auto asked = request<SwarmRequest>();
  std::span<const double> rest = listed();
  const auto count = static_cast<std::size_t>(asked.rowCount);
  const auto column = [&](double isThere = 1) {
    const std::size_t length = isThere != 0 ? count : 0;
    if (rest.size() < length) unwindCall(Status::badArgument);
    return std::exchange(rest, rest.subspan(length)).first(length);
  };
  const SwarmRows rows{
      column(), column(), column(), column(asked.hasShapes), column(asked.hasPrevious), column(asked.hasRanks)};
  const PackingRules rules{.method = toEnum<Method>(asked.method),
                           .sides = {toEnum<Side>(asked.side), asked.gap},
                           .padding = asked.padding,
                           .band = asked.band,
                           .overflow = toEnum<Overflow>(asked.overflow),
                           .obstacles = obstacles};
  Swarm swarm = layOut(rows, {rules, toEnum<Priority>(asked.priority), asked.seed, slabShapes});

  const Interval extent = swarm.extent.isEmpty() ? Interval{0, 0} : swarm.extent;
  reply(SwarmReply{extent.min, extent.max, swarm.scale});
  for (const int row : swarm.overflowed) swarm.heights.push_back(row);
  return replyList(std::move(swarm.heights));
}

/// A swarm of circles. It is a binding of its own, so that an app that needs no more carries no code for other shapes.
int layOutDots() {
  return layOutRows(layOutCircles, {}, nullptr);
}

int layOutShapes(int shapes, int obstacles, bool swapsAxes) {
  Vector<SlabShape> slabShapes(childrenOf(shapes).size());
  for (std::size_t i = 0; i < slabShapes.size(); i++) slabShapes[i] = SlabShape(childrenOf(shapes)[i], swapsAxes);
  const SlabShape inTheWay = obstacles == 0 ? SlabShape() : SlabShape({{Kind::compound, obstacles}}, swapsAxes);
  return layOutRows(layOutSwarm, slabShapes, inTheWay.slabs.empty() ? nullptr : &inTheWay);
}

/// Observable Plot's dodge. The list holds the values and then the radii. Lists the heights.
int dodgeRows(bool isOneSided, double padding) {
  const std::span<const double> columns = listed();
  Vector<Item> circles(columns.size() / 2);
  for (std::size_t i = 0; i < circles.size(); i++) circles[i] = {columns[i], 0, columns[circles.size() + i]};
  return replyList(dodge(circles, isOneSided, padding));
}

/// The list holds a Particle for each node, which is moved in place.
int collideParticles(int shapes, double strength, int iterations) {
  const std::span<double> numbers = listed();
  const std::span particles(reinterpret_cast<Particle*>(numbers.data()), numbers.size_bytes() / sizeof(Particle));
  collide(particles, childrenOf(shapes), strength, iterations);
  return static_cast<int>(numbers.size());
}

}  // namespace

EMSCRIPTEN_BINDINGS(layouts) {
  using emscripten::function;
  function("addItemShape", &addItemShape);
  function("layOutDots", &layOutDots);
  function("layOutShapes", &layOutShapes);
  function("dodgeRows", &dodgeRows);
  function("collideParticles", &collideParticles);
}

}  // namespace hitmask::bindings
