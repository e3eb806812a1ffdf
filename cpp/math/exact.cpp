#include "math/exact.hpp"

#include <array>
#include <span>
#include <utility>

#include "base/constants.hpp"

// After Shewchuk, "Adaptive Precision Floating-Point Arithmetic and Fast Robust Geometric Predicates" (1997), with
// two stages only: plain arithmetic under an error bound, and then the whole sum.
namespace hitmask {
namespace {

int signOf(double value) {
  return static_cast<int>(value > 0) - static_cast<int>(value < 0);
}

/// The rounded product and its rounding error, by Dekker's splitting.
std::pair<double, double> exactProduct(double a, double b) {
  const auto halves = [](double value) {
    const double scaled = value * (0x1p27 + 1), high = scaled - (scaled - value);
    return std::pair{high, value - high};
  };
  const auto [aHigh, aLow] = halves(a);
  const auto [bHigh, bLow] = halves(b);
  const double product = a * b;
  return {product, aLow * bLow - (((product - aHigh * bHigh) - aLow * bHigh) - aHigh * bLow)};
}

/// An expansion, in Shewchuk's terms: an exact sum of doubles whose bits do not overlap, smallest first.
class ExactSum {
 public:
  [[gnu::noinline]] void addProduct(double a, double b) {
    const auto [product, rest] = exactProduct(a, b);
    add(rest);
    add(product);
  }

  [[gnu::noinline]] void addProduct(double a, double b, double c) {
    const auto [product, rest] = exactProduct(a, b);
    addProduct(rest, c);
    addProduct(product, c);
  }

  int sign() const { return count == 0 ? 0 : signOf(parts[count - 1]); }

 private:
  [[gnu::noinline]] void add(double value) {
    if (value == 0) return;
    int kept = 0;
    for (int i = 0; i < count; i++) {
      const double sum = value + parts[i], fromPart = sum - value;
      const double rest = (value - (sum - fromPart)) + (parts[i] - fromPart);
      if (rest != 0) parts[kept++] = rest;
      value = sum;
    }
    if (value != 0) parts[kept++] = value;
    count = kept;
  }

  /// Enough for 24 products of three factors, each of which adds up to four parts.
  std::array<double, 96> parts;
  int count = 0;
};

[[gnu::noinline]] int exactOrientation(Vec a, Vec b, Vec c) {
  ExactSum sum;
  for (const auto& [from, to] : {std::pair{a, b}, {b, c}, {c, a}}) {
    sum.addProduct(from.x, to.y);
    sum.addProduct(-from.y, to.x);
  }
  return sum.sign();
}

}  // namespace

int orientation(Vec a, Vec b, Vec c) {
  const double left = (b.x - a.x) * (c.y - a.y), right = (b.y - a.y) * (c.x - a.x);
  if (std::abs(left - right) > 2 * epsilon * (std::abs(left) + std::abs(right))) return signOf(left - right);
  return (left == 0 && right == 0) || b == c ? 0 : exactOrientation(a, b, c);
}

int orientation(Vec3 a, Vec3 b, Vec3 c, Vec3 d) {
  const Vec3 u = b - a, v = c - a, w = d - a, sizeU = magnitudes(u), sizeV = magnitudes(v);
  const Vec3 bound(sizeU.y * sizeV.z + sizeU.z * sizeV.y, sizeU.z * sizeV.x + sizeU.x * sizeV.z,
                   sizeU.x * sizeV.y + sizeU.y * sizeV.x);
  const double estimate = glm::dot(glm::cross(u, v), w), error = 4 * epsilon * glm::dot(bound, magnitudes(w));
  if (std::abs(estimate) > error || error == 0) return signOf(estimate);
  if (d == b || d == c) return 0;
  ExactSum sum;
  // Checks that a subtraction was exact by undoing it both ways: the way that starts from the larger operand is exact.
  const auto isExact = [&](Vec3 end, Vec3 difference) { return end - difference == a && difference + a == end; };
  const bool areExact = isExact(b, u) && isExact(c, v) && isExact(d, w);
  const std::array<std::array<Vec3, 3>, 5> terms{{{u, v, w}, {b, c, d}, {a, d, c}, {a, b, d}, {a, c, b}}};
  for (const auto& [p, q, r] : areExact ? std::span(terms.data(), 1) : std::span(&terms[1], 4)) {
    for (int i = 0; i < 3; i++) {
      sum.addProduct(p[i], q[(i + 1) % 3], r[(i + 2) % 3]);
      sum.addProduct(-p[i], q[(i + 2) % 3], r[(i + 1) % 3]);
    }
  }
  return sum.sign();
}

int compareAt(double y, Vec topA, Vec bottomA, Vec topB, Vec bottomB) {
  const Vec a = bottomA - topA, b = bottomB - topB;
  const double start = (topA.x - topB.x) * a.y * b.y, alongA = (y - topA.y) * a.x * b.y;
  const double alongB = (y - topB.y) * b.x * a.y, estimate = start + alongA - alongB;
  if (std::abs(estimate) > 8 * epsilon * (std::abs(start) + std::abs(alongA) + std::abs(alongB))) {
    return signOf(estimate);
  }
  // A line's x times its height is top.x (bottom.y - y) + bottom.x (y - top.y).
  ExactSum sum;
  const auto addLine = [&](Vec top, Vec bottom, double factor) {
    sum.addProduct(top.x, bottom.y, factor);
    sum.addProduct(top.x, -y, factor);
    sum.addProduct(bottom.x, y, factor);
    sum.addProduct(bottom.x, -top.y, factor);
  };
  for (const double factor : {bottomB.y, -topB.y}) addLine(topA, bottomA, factor);
  for (const double factor : {topA.y, -bottomA.y}) addLine(topB, bottomB, factor);
  return sum.sign();
}

}  // namespace hitmask
