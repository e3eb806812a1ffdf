// Fuzzes beeswarm layouts with every option, the dodge layout and the collide force.
#include <vector>

#include "2d/query/overlap.hpp"
#include "fuzz/support/shapes.hpp"
#include "layout/collide.hpp"
#include "layout/dodge.hpp"
#include "layout/swarm.hpp"

namespace hitmask::fuzzing {
namespace {

/// A column that repeats a few numbers, so that few input bytes make many rows.
std::vector<double> column(Input& input, const char* name, int count, double (Input::*next)()) {
  std::vector<double> numbers(count);
  const int period = input.whole(1, 12);
  trace(name, ": [");
  for (int row = 0; row < count; row++)
    trace(numbers[row] = row < period ? (input.*next)() : numbers[row - period], ", ");
  trace("],\n");
  return numbers;
}

SwarmSettings settingsFrom(Input& input) {
  SwarmSettings settings{{input.upTo(Method::square), 0, input.flag() ? input.length() : 0},
                         input.upTo(Side::negative)};
  PackingRules& rules = settings.rules;
  if (input.flag()) std::tie(settings.band, rules.overflow) = std::pair{input.positive(), input.upTo(Overflow::shrink)};
  settings.priority = input.upTo(Priority::random);
  for (double* option : {&rules.settle, &settings.tolerance, &settings.minRadius}) {
    if (input.rarely(3)) *option = input.length();
  }
  trace("method ", static_cast<int>(rules.method), ", side ", static_cast<int>(settings.side), ", padding ",
        rules.padding, ", band ", settings.band, ", overflow ", static_cast<int>(rules.overflow), ", settle ",
        rules.settle, ", tolerance ", settings.tolerance, ", minRadius ", settings.minRadius, '\n');
  return settings;
}

void checkSwarm(Input& input, const SwarmRows& rows, std::span<const PlacedShape> shapes) {
  Vector<SlabShape> slabShapes;
  for (const PlacedShape& shape : shapes) slabShapes.emplace_back(shape, false);
  SwarmSettings settings = settingsFrom(input);
  PackingRules& rules = settings.rules;
  settings.slabShapes = slabShapes;
  if (!shapes.empty() && input.rarely(4) && !slabShapes[0].slabs.empty()) rules.obstacles = slabShapes.data();
  trace(rules.obstacles != nullptr ? "the first shape is an obstacle\n" : "");
  const Swarm swarm = layOutSwarm(rows, settings);
  require(swarm.scale > 0 && swarm.scale <= 1);

  std::vector<PlacedShape> placed;
  for (int row = 0; row < std::ssize(rows.values); row++) {
    const bool isOverflowed = std::ranges::count(swarm.overflowed, row) > 0;
    require(isOverflowed && rules.overflow == Overflow::omit ? std::isnan(swarm.heights[row])
                                                             : areFinite(swarm.heights[row]));
    if (!input.isTame || isOverflowed || rules.method == Method::quasirandom || swarm.scale < 1e-3) continue;
    const PlacedShape own = rows.shapes[row] < 0 ? PlacedShape{{Kind::circle, 0, {0, 0, rows.radii[row]}}}
                                                 : shapes[static_cast<int>(rows.shapes[row])];
    const Pose pose{
        {swarm.values.empty() ? rows.values[row] : swarm.values[row], swarm.heights[row]}, 0, Vec(swarm.scale)};
    const PlacedShape item{own.shape, Placement::from(pose) * own.placement};
    for (const PlacedShape& other : placed) require(!overlaps(item, other));
    placed.push_back(item);
  }
}

void checkDodge(Input& input, const SwarmRows& rows) {
  Vector<Item> circles;
  for (std::size_t row = 0; row < rows.values.size(); row++) circles.push_back({rows.values[row], 0, rows.radii[row]});
  const double padding = input.length();
  trace("dodge with padding ", padding, '\n');
  for (const double height : dodge(circles, input.flag(), padding)) require(areFinite(height));
}

void checkForce(Input& input, const SwarmRows& rows, std::span<const PlacedShape> shapes) {
  std::vector<Particle> particles;
  for (std::size_t row = 0; row < std::min<std::size_t>(rows.values.size(), 12); row++) {
    particles.push_back({{rows.values[row], rows.baselines[row]},
                         {!input.rarely(4), !input.rarely(4)},
                         rows.radii[row],
                         rows.shapes[row]});
    trace("freedom ", particles.back().freedom, '\n');
  }
  collide(particles, shapes, 1, 2);
  for (const Particle& particle : particles) require(areFinite(particle.position));
}

}  // namespace

void fuzz(Input& input) {
  const int job = input.whole(0, 5), count = input.whole(0, input.rarely(8) ? 120 : 12);
  Shapes maker(input);
  std::vector<PlacedShape> shapes(input.whole(0, 2));
  for (PlacedShape& shape : shapes) shape = maker.placed();
  const std::vector<double> values = column(input, "value", count, &Input::number),
                            radii = column(input, "radius", count, &Input::length),
                            baselines = column(input, "center", count, &Input::number),
                            previous = column(input, "previous", input.rarely(4) ? count : 0, &Input::number);
  std::vector<double> kinds(count, -1);
  for (int row = 0; row < count && !shapes.empty(); row++)
    trace(kinds[row] = row < 3 ? input.whole(-1, static_cast<int>(shapes.size()) - 1) : kinds[row - 3], ' ');
  const SwarmRows rows{values, radii, baselines, kinds, previous};
  if (job == 0) return checkDodge(input, rows);
  if (job == 1) return checkForce(input, rows, shapes);
  checkSwarm(input, rows, shapes);
}

}  // namespace hitmask::fuzzing
