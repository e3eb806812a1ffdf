#include <emscripten/bind.h>

#include "2d/query/bounds.hpp"
#include "layout/collide.hpp"
#include "layout/dodge.hpp"
#include "layout/swarm.hpp"
#include "wasm/2d/exchange.hpp"

/// Layouts. Each reads its rows from the list, and leaves its answer there. Shapes come as a compound's children, or
/// as 0 for none.
namespace hitmask::bindings {
namespace {

std::span<const PlacedShape> childrenOf(int handle) {
  return handle == 0 ? std::span<const PlacedShape>() : store::get(store::compounds, handle).children();
}

/// Adds the first operand, centred by its bounds if it is bare.
int addItemShape(int handle) {
  PlacedShape shape = operand(0);
  const Box box = exchange.operands[0].depth == 0 ? tightBounds(shape) : Box();
  store::get(store::compounds, handle).add(box.isEmpty() ? shape : shape.movedBy(-box.centre()));
  return code(Status::ok);
}

/// The list holds the columns of SwarmRows in turn. Bits 0 to 2 of `optional` tell which of the last three it has.
/// Lists the heights and then the rows that overflowed, and replies with the extent and the scale.
int layOutRows(int count, int optional, int method, int side, int priority, int overflow, double padding, double gap,
               double band, double seed, bool swapsAxes, int shapes, int obstacles) {
  std::span<const double> rest = listed();
  if (count < 0 || rest.size() != std::size_t(count) * (3 + std::popcount(optional & 7U)))
    return code(Status::badArgument);
  const auto column = [&](bool isThere) {
    return std::exchange(rest, rest.subspan(isThere ? count : 0)).first(isThere ? count : 0);
  };
  const SwarmRows rows{column(true),
                       column(true),
                       column(true),
                       column((optional & 1) != 0),
                       column((optional & 2) != 0),
                       column((optional & 4) != 0)};

  Vector<Profile> profiles(childrenOf(shapes).size());
  for (std::size_t i = 0; i < profiles.size(); i++) profiles[i] = Profile(childrenOf(shapes)[i], swapsAxes);
  const Profile inTheWay = obstacles == 0 ? Profile() : Profile({{Kind::compound, obstacles}}, swapsAxes);
  const PackingRules rules{.method = static_cast<Method>(method),
                           .sides = {static_cast<Side>(side), gap},
                           .padding = padding,
                           .band = band,
                           .overflow = static_cast<Overflow>(overflow),
                           .obstacles = inTheWay.slabs.empty() ? nullptr : &inTheWay};
  Swarm swarm = layOutSwarm(rows, {rules, static_cast<Priority>(priority), seed, profiles});

  const Interval extent = swarm.extent.isEmpty() ? Interval{0, 0} : swarm.extent;
  reply({extent.min, extent.max, swarm.scale});
  for (const int row : swarm.overflowed) swarm.heights.push_back(row);
  return replyList(std::move(swarm.heights));
}

/// The list holds the values and then the radii.
int dodgeRows(bool isOneSided, double padding) {
  const std::span<const double> columns = listed();
  Vector<Item> circles(columns.size() / 2);
  for (std::size_t i = 0; i < circles.size(); i++) circles[i] = {columns[i], 0, columns[circles.size() + i]};
  return replyList(dodge(circles, isOneSided, padding));
}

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
  function("layOutRows", &layOutRows);
  function("dodgeRows", &dodgeRows);
  function("collideParticles", &collideParticles);
}

}  // namespace hitmask::bindings
