#include <emscripten/bind.h>

#include "2d/query/bounds.hpp"
#include "layout/collide.hpp"
#include "layout/dodge.hpp"
#include "layout/fill/fill.hpp"
#include "layout/labels/labels.hpp"
#include "layout/labels/spread.hpp"
#include "layout/swarm.hpp"
#include "wasm/2d/operands.hpp"

/// Chart layouts. Each reads its rows from the list, and leaves its answer there. A set of shapes comes as the handle
/// of a compound whose children they are, or as 0 for none.
namespace hitmask::bindings {
namespace {

std::span<const PlacedShape> childrenOf(int handle) {
  return handle == 0 ? std::span<const PlacedShape>() : store::get(store::compounds, handle).children();
}

std::optional<PlacedShape> asOneShape(int handle) {
  return handle == 0 ? std::nullopt : std::optional(PlacedShape{{Kind::compound, handle}});
}

/// Hands out the list, a column at a time.
class Columns {
 public:
  std::span<const double> take(double length) {
    const auto count = static_cast<std::size_t>(length);
    if (rest.size() < count) unwindCall(Status::badArgument);
    return std::exchange(rest, rest.subspan(count)).first(count);
  }

  std::span<const double> rest = listed();
};

template <class Record>
int replyRecords(const Vector<Record>& records) {
  Vector<double> numbers;
  appendNumbers(numbers,
                {reinterpret_cast<const double*>(records.data()), records.size() * sizeof(Record) / sizeof(double)});
  return replyList(std::move(numbers));
}

/// Adds the first operand to a set of shapes. If told to, it centres one that has no pose on its bounds.
int addItemShape(int handle, bool centres) {
  PlacedShape shape = operand(0);
  const Box box = centres && operands[0].depth == 0 ? tightBounds(shape) : Box();
  store::get(store::compounds, handle).add(box.isEmpty() ? shape : shape.movedBy(-box.centre()));
  return code(Status::ok);
}

/// Takes a SwarmRequest, with the columns of SwarmRows in the list, one after another. Lists the heights, any moved
/// values and then the rows that overflowed, and replies with a SwarmReply.
[[clang::minsize]] int layOutRows(decltype(&layOutSwarm) layOut, std::span<const SlabShape> slabShapes,
                                  const SlabShape* obstacles) {
  const auto asked = request<SwarmRequest>();
  Columns columns;
  const auto column = [&](int optional = -1) {
    return columns.take(optional < 0 || (static_cast<int>(asked.optionalColumns) >> optional & 1) != 0 ? asked.rowCount
                                                                                                       : 0);
  };
  const SwarmRows rows{column(), column(), column(), column(0), column(1), column(2), column(3), column(4)};
  const PackingRules rules{.method = toEnum<Method>(asked.method),
                           .gap = asked.gap,
                           .padding = asked.padding,
                           .overflow = toEnum<Overflow>(asked.overflow),
                           .settle = asked.settle,
                           .obstacles = obstacles};
  Swarm swarm = layOut(rows, {rules, toEnum<Side>(asked.side), asked.band, toEnum<Priority>(asked.priority), asked.seed,
                              asked.tolerance, asked.minRadius, slabShapes});

  const Interval extent = swarm.extent.isEmpty() ? Interval{0, 0} : swarm.extent;
  reply(SwarmReply{extent.min, extent.max, swarm.scale, static_cast<double>(swarm.values.size())});
  for (const double value : swarm.values) swarm.heights.push_back(value);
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

/// The list holds the columns of LabelRows and then the positions. `within` is the first operand, if there is one.
/// Lists a LabelRecord for each row.
int layOutLabels(int count, double gap, double reach, double padding, int obstacles, bool hasWithin) {
  Columns columns;
  const auto column = [&] { return columns.take(count); };
  const LabelRows rows{column(), column(), column(), column(), column(), column(), column()};
  LabelSettings settings{{}, gap, reach, padding, asOneShape(obstacles)};
  for (const double position : columns.rest) settings.positions.push_back(toEnum<LabelPosition>(position));
  if (hasWithin) settings.within = operand(0);
  return replyRecords(placeLabels(rows, settings));
}

/// The list holds the values and then the sizes. Lists the centres.
int spreadRows(double padding, double min, double max) {
  const std::span<const double> all = listed();
  return replyRecords(spread(all.first(all.size() / 2), all.subspan(all.size() / 2), padding, {min, max}));
}

/// The list holds a FillItem for each row and then the rotations, and `within` is the first operand. Lists a FillRecord
/// for each row, and replies with the scale.
int fillOperand(int count, int shapes, int obstacles, double padding, bool shrinks, double seed) {
  Columns columns;
  const auto* items = reinterpret_cast<const FillItem*>(columns.take(count * 3.0).data());
  static_assert(sizeof(FillItem) == 3 * sizeof(double));
  const Filling filling =
      fillShape({items, static_cast<std::size_t>(count)},
                {childrenOf(shapes), operand(0), asOneShape(obstacles), columns.rest, padding, shrinks, seed});
  reply(filling.scale);
  return replyRecords(filling.records);
}

}  // namespace

EMSCRIPTEN_BINDINGS(layouts) {
  using emscripten::function;
  function("addItemShape", &addItemShape);
  function("layOutDots", &layOutDots);
  function("layOutShapes", &layOutShapes);
  function("dodgeRows", &dodgeRows);
  function("layOutLabels", &layOutLabels);
  function("spreadRows", &spreadRows);
  function("fillOperand", &fillOperand);
  function("collideParticles", &collideParticles);
}

}  // namespace hitmask::bindings
