#pragma once

#include <cmath>

#include "base/simd.hpp"

/// Branch-free min and max. WebAssembly engines compile a choice between two float64s to a branch, which rotating
/// shapes mispredict half the time, so these use vector instructions instead.
namespace hitmask {

inline double lesser(double a, double b) {
  return simd::lesser(simd::F64x2{a, a}, simd::F64x2{b, b})[0];
}
inline double greater(double a, double b) {
  return simd::greater(simd::F64x2{a, a}, simd::F64x2{b, b})[0];
}

/// Clamps two whole numbers and converts them to ints, in lanes 0 and 2. NaN gives the low limit, so no input can
/// produce an out-of-range index.
inline simd::I32x4 clampToInts(simd::F64x2 whole, simd::F64x2 low, simd::F64x2 high) {
  return simd::wholeToInts(simd::lesser(high, simd::greater(low, whole)));
}

inline int clampToInt(double whole, double low, double high) {
  return clampToInts(simd::F64x2{whole, whole}, simd::F64x2{low, low}, simd::F64x2{high, high})[0];
}

inline int floorWithin(double value, int low, int high) {
  return clampToInt(std::floor(value), low, high);
}
inline int ceilWithin(double value, int low, int high) {
  return clampToInt(std::ceil(value), low, high);
}

}  // namespace hitmask
