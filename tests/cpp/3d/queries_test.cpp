#include <catch2/catch_test_macros.hpp>

#include "3d/narrowphase/quick_epa.hpp"
#include "3d/narrowphase/quick_gjk.hpp"
#include "3d/narrowphase/sat.hpp"
#include "3d/narrowphase/separation.hpp"
#include "3d/query/hierarchy.hpp"
#include "3d/query/overlap.hpp"
#include "3d/world/world.hpp"
#include "math/exact.hpp"
#include "support/random.hpp"

namespace hitmask::dim3 {
namespace {

using testing::Random;

Vec randomVec(Random& random) {
  return Vec{random.real(-1, 1), random.real(-1, 1), random.real(-1, 1)};
}

Linear randomTurn(Random& random) {
  const Vec axis = randomVec(random);
  return rotationBy({axis, random.real(-1, 1)});
}

/// Random points, by style: scattered, on a sphere, or on a lattice that may be rotated or flat.
Vector<Vec> randomPoints(Random& random, int style) {
  const Linear turn = style % 8 < 4 ? Linear(1) : randomTurn(random);
  Vector<Vec> points(random.whole(1, style % 3 == 0 ? 120 : 12));
  for (Vec& point : points) {
    const Vec any = randomVec(random);
    point =
        turn * (style % 4 == 0 ? any : (style % 4 == 1 ? unit(any) : glm::round(any * 2.0) * Vec(1, 1, style % 4 - 2)));
  }
  return points;
}

}  // namespace

TEST_CASE("the 3D orientation is exact for points all but in a plane, seed 1") {
  Random random(1);
  for (int round = 0; round < 2000; round++) {
    const auto onPlane = [&] {
      const Vec point = glm::round(randomVec(random) * 0x1p20) * (round % 2 == 0 ? 1 : std::exp2(random.whole(-20, 0)));
      return Vec(point.x, point.y, point.x + point.y);
    };
    const Vec a = onPlane(), b = onPlane(), c = onPlane(), d = onPlane();
    const int facing = orientation(hitmask::Vec(a), hitmask::Vec(b), hitmask::Vec(c));
    REQUIRE(orientation(a, b, c, d) == 0);
    REQUIRE(orientation(a, b, c, Vec(d.x, d.y, std::nextafter(d.z, infinity))) == facing);
  }
}

TEST_CASE("a hull holds its points, and finds the farthest as a plain loop does, seeds 0 to 299") {
  for (int seed = 0; seed < 300; seed++) {
    CAPTURE(seed);
    Random random(seed);
    const Vector<Vec> points = randomPoints(random, seed);
    const Hull hull(points);
    for (const Plane& plane : hull.planes) {
      REQUIRE(std::abs(projectionOf(points, plane.normal).max - plane.offset) < 1e-10);
      REQUIRE(-plane.signedDistance(hull.centre) >= hull.inner);
    }
    for (int round = 0; round < 30; round++) {
      const Vec direction = round % 3 == 0 ? glm::round(randomVec(random) * 1.4) : randomVec(random);
      REQUIRE(dot(hull.vertices[hull.farthest(direction)], direction) > projectionOf(points, direction).max - 1e-12);
    }
  }
}

TEST_CASE("EPA finds the depth that SAT does, seeds 0 to 299") {
  int hits = 0;
  for (int seed = 0; seed < 300; seed++) {
    CAPTURE(seed);
    Random random(seed);
    const Hull first(randomPoints(random, seed)), second(randomPoints(random, seed / 2));
    if (first.inner < 1e-6 || second.inner < 1e-6) continue;
    Convex a, b;
    a.place(first, Linear(1), Vec(0));
    b.place(second, Linear(1), glm::round(randomVec(random) * 4.0) / 2.0);
    const MinkowskiDifference difference{a, b};
    Gjk gjk = startGjk(difference);
    const double gap = widestGap(a, b, true).distance;
    REQUIRE(std::abs(lesser(0, separation(gjk, 1e-10).distance) - lesser(0, gap)) < 1e-9);
    hits += static_cast<int>(gap < 0);
  }
  CHECK(hits > 40);
}

TEST_CASE("the quick EPA settles most pairs, and finds the depth that SAT does, seeds 0 to 599") {
  int tried = 0, settled = 0;
  for (int seed = 0; seed < 600; seed++) {
    CAPTURE(seed);
    Random random(seed);
    const Hull first(randomPoints(random, seed)), second(randomPoints(random, seed / 2));
    if (first.inner < 1e-6 || second.inner < 1e-6) continue;
    Convex a, b;
    a.place(first, Linear(1), Vec(0));
    b.place(second, Linear(1), glm::round(randomVec(random) * 4.0) / 4.0);
    const MinkowskiDifference difference{a, b};
    Gjk gjk = startGjk(difference);
    gjk.run();
    if (gjk.count < 4) continue;
    const auto& [p, q, r, s] = gjk.vertices;
    const std::optional<Separation> found = depthIfClearCut(difference, {p.at, q.at, r.at, s.at});
    tried++;
    if (!found) continue;
    settled++;
    REQUIRE(std::abs(found->distance - widestGap(a, b, true).distance) < 1e-10);
    REQUIRE(std::abs(found->distance - gapAlong(a, b, found->normal).distance) < 1e-13);
  }
  CHECK(settled > 60);
  CHECK(2 * settled > tried);
}

TEST_CASE("GJK in float32 settles most pairs, and agrees with SAT however near a touch, seeds 0 to 399") {
  int tried = 0, settled = 0;
  for (int seed = 0; seed < 400; seed++) {
    Random random(seed);
    const Hull first(randomPoints(random, seed)), second(randomPoints(random, seed / 2));
    if (lesser(first.inner, second.inner) < 1e-6) continue;
    const double scale = std::pow(10, random.whole(-5, 6));
    const auto randomMap = [&] {
      const Linear turn = seed % 5 == 0 ? Linear(1) : randomTurn(random);
      return Linear(turn[0] * (seed % 7 == 0 ? -1e-3 : 1), turn[1], turn[2]) * scale;
    };
    Convex a, b;
    a.place(first, randomMap(), Vec(0));
    b.place(second, randomMap(), randomVec(random) * scale);
    const double reach = greater(first.outer, second.outer) * scale;
    for (int round = 0; round < 8; round++) {
      CAPTURE(seed, round);
      const auto [gap, normal] = widestGap(a, b, true);
      Tetrahedron around;
      const auto answer = meetIfClearCut(first, a.linear, second, b.linear, b.centre() - a.centre(), reach * reach,
                                         seed % 2 == 0 ? &around : nullptr);
      if (answer) REQUIRE((*answer ? gap < -1e-6 * reach : gap > 0));
      tried += static_cast<int>(round == 0);
      settled += static_cast<int>(round == 0 && answer.has_value());
      b.shift += normal * (reach * random.real(-1, 1) * std::pow(10, -2 - round) - gap);
    }
  }
  CHECK(settled > 60);
  CHECK(2 * settled > tried);
}

TEST_CASE("a 3D world of meshes, hulls and spheres agrees with brute force, seeds 0 to 5") {
  for (int seed = 0; seed < 6; seed++) {
    Random random(seed);
    const Hull& cube = Hull::cube();
    Vector<Triangle> triangles;
    for (const HullTriangles::Triangle& triangle : cube.triangles) triangles.push_back(triangle.corners);
    const std::array shapes{Shape{Kind::mesh, store::add(meshes, Mesh(cube.vertices, triangles, {}))},
                            Shape{Kind::convex, store::add(hulls, Hull(randomPoints(random, 4 * seed)))},
                            Shape::sphere(Vec(0), 0.5)};
    World world(true, static_cast<Bounds>(seed), defaultMaxPairs);
    Bodies& bodies = world.bodies;
    for (int frame = 0; frame < 8; frame++) {
      CAPTURE(seed, frame);
      for (const Shape& shape : shapes)
        bodies.add({shape}, glm::round(randomVec(random) * 3.0) / 2.0, {0, 0, frame % 2, 1}, {});
      if (bodies.ids.isLive(frame)) world.remove(frame);
      world.detect();
      std::size_t expected = 0;
      for (int a = 0; a < bodies.ids.slotCount(); a++) {
        for (int b = 0; b < a && bodies.ids.isLive(a); b++) {
          expected += static_cast<int>(bodies.ids.isLive(b) && overlaps(bodies.placed(b), bodies.placed(a)));
        }
      }
      REQUIRE(world.pairs.current.size() == expected);
    }
    for (const Shape& shape : shapes) {
      CHECK_FALSE(Hierarchy({shape}, static_cast<Volume>(seed % 4), 3).root().isEmpty());
      releaseData(shape);
    }
  }
}

}  // namespace hitmask::dim3
