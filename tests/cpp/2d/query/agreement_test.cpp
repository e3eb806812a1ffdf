// The tests under tests/web compare each query with brute force. This test runs all the queries under the sanitizers,
// on shapes that are often degenerate.
#include <catch2/catch_test_macros.hpp>

#include "2d/query/area.hpp"
#include "2d/query/bounds.hpp"
#include "2d/query/cast.hpp"
#include "2d/query/contact.hpp"
#include "2d/query/nearest.hpp"
#include "2d/query/overlap.hpp"
#include "2d/query/path.hpp"
#include "2d/query/raster.hpp"
#include "support/shapes.hpp"

using namespace hitmask;
using namespace hitmask::testing;

namespace {

Placement randomPlacement(Random& random, bool isOnLattice) {
  const Vec position = randomPoint(random, isOnLattice);
  return Placement::from(
      Pose{position, isOnLattice ? random.quarterTurns() : random.angle(), {random.sign(), random.whole(1, 2)}});
}

/// The caller must release the shape's data.
Shape randomShape(Random& random, bool isOnLattice, Kind last = Kind::compound) {
  const auto kind = static_cast<Kind>(random.whole(0, static_cast<int>(last)));
  const Vec first = randomPoint(random, isOnLattice), second = magnitudes(randomPoint(random, isOnLattice));
  const double radius = random.whole(0, 2);
  if (kind == Kind::mask) return {kind, store::add(store::masks, random.mask(9))};
  if (kind == Kind::polyline) {
    return {kind, store::add(store::polylines, Polyline(randomRings(random, 1, isOnLattice).points)), {radius / 2}};
  }
  if (kind == Kind::polygon) return {kind, store::add(store::polygons, Polygon(randomRings(random, 2, isOnLattice)))};
  if (kind == Kind::tilemap) {
    OwnedTilemap owned;
    owned.map.reset(new (memory::allocate(sizeof(Tilemap))) Tilemap({4, 3}, {2, 1}, false));
    for (std::uint32_t& id : owned.map->ids) id = random.whole(0, 1);
    owned.map->finish();
    return {kind, store::add(store::tilemaps, std::move(owned))};
  }
  if (kind != Kind::compound) return {kind, 0, {first.x, first.y, second.x, second.y, radius}};
  Compound compound;
  for (int left = random.whole(0, 3); left > 0; left--) {
    const StoredShape child(randomShape(random, isOnLattice, Kind::mask));
    compound.add({child.shape, randomPlacement(random, isOnLattice)});
  }
  compound.finish();
  return {kind, store::add(store::compounds, std::move(compound))};
}

}  // namespace

TEST_CASE("the queries agree on every pair of kinds, seeds 0 to 1199") {
  for (int seed = 0; seed < 1200; seed++) {
    CAPTURE(seed);
    Random random(seed);
    const bool isOnLattice = seed % 3 != 0;
    const StoredShape first(randomShape(random, isOnLattice)), second(randomShape(random, isOnLattice));
    const PlacedShape a{first.shape, randomPlacement(random, isOnLattice)};
    const PlacedShape b{second.shape, randomPlacement(random, isOnLattice)};

    const bool isHit = overlaps(a, b);
    const std::optional<Contact> found = contact(a, b);
    const std::optional<Nearest> closest = nearest(a, b, Vec(0));
    REQUIRE(overlaps(b, a) == isHit);
    REQUIRE(found.has_value() == isHit);
    REQUIRE(closest.has_value() == (!tightBounds(a).isEmpty() && !tightBounds(b).isEmpty()));
    Path path;
    path.addShape(a);
    REQUIRE(path.numbers.empty() == fastBounds(a).isEmpty());
    if (seed % 4 == 0) REQUIRE(overlapArea(a, b) <= (isHit ? 1.0001 * std::min(area(a), area(b)) : 0));
    if (found && closest) {
      REQUIRE(closest->distance == 0);
      REQUIRE((contains(a, found->point) && contains(b, found->point)));
      REQUIRE_FALSE(overlaps(a, b.movedBy(found->normal * found->depth)));
    } else if (closest && closest->distance > 0) {
      const std::optional<Hit> hit = raycast(b, closest->pointA, closest->normal, infinity);
      REQUIRE((hit && std::abs(hit->time - closest->distance) < 1e-6));
    }

    const Travel travel{randomPoint(random, isOnLattice) * 2.0, seed % 2 == 0 ? 0 : random.quarterTurns()};
    const std::optional<Hit> swept = sweep(a, travel, b, {}), sampled = sampleSweep(a, travel, b, {}, 8);
    if (sampled) REQUIRE((swept && swept->time <= sampled->time));

    Mask drawn(9, 9);
    draw(drawn, a, Blend::over);
    const int x = random.whole(0, 8), y = random.whole(0, 8);
    if (drawn.get(x, y)) REQUIRE(contains(a, Vec(x, y) + 0.5));
  }
}
