#pragma once

#include <bit>
#include <cstdint>
#include <cstring>

#ifdef __wasm_simd128__
#include <wasm_simd128.h>
#endif

/// 128-bit SIMD on the compiler's vector types. The few operations that those types lack are defined twice: with
/// WebAssembly intrinsics, and portably for native builds. The portable versions carry the documentation.
namespace hitmask::simd {

using U8x16 = std::uint8_t __attribute__((vector_size(16)));
using U16x8 = std::uint16_t __attribute__((vector_size(16)));
using I16x8 = std::int16_t __attribute__((vector_size(16)));
using U32x4 = std::uint32_t __attribute__((vector_size(16)));
using I32x4 = std::int32_t __attribute__((vector_size(16)));
using F32x4 = float __attribute__((vector_size(16)));
using F64x2 = double __attribute__((vector_size(16)));

template <class Vector = U32x4>
Vector load(const void* from) {
  Vector vector;
  std::memcpy(&vector, from, sizeof vector);
  return vector;
}

template <class Vector>
void store(void* to, Vector vector) {
  std::memcpy(to, &vector, sizeof vector);
}

template <class To, class From>
To as(From vector) {
  return std::bit_cast<To>(vector);
}

#ifdef __wasm_simd128__

inline bool any(U32x4 vector) {
  return wasm_v128_any_true(as<v128_t>(vector));
}

inline unsigned topBits(U8x16 bytes) {
  return wasm_i8x16_bitmask(as<v128_t>(bytes));
}

inline unsigned signBits(U16x8 low, U16x8 high) {
  return wasm_i8x16_bitmask(wasm_i8x16_narrow_i16x8(as<v128_t>(low), as<v128_t>(high)));
}

inline U8x16 lookUp(U8x16 table, U8x16 indices) {
  return as<U8x16>(wasm_i8x16_swizzle(as<v128_t>(table), as<v128_t>(indices)));
}

inline U8x16 narrow(U16x8 low, U16x8 high) {
  return as<U8x16>(wasm_u8x16_narrow_i16x8(as<v128_t>(low), as<v128_t>(high)));
}

inline U16x8 narrow(U32x4 low, U32x4 high) {
  return as<U16x8>(wasm_u16x8_narrow_i32x4(as<v128_t>(low), as<v128_t>(high)));
}

inline U8x16 average(U8x16 a, U8x16 b) {
  return as<U8x16>(wasm_u8x16_avgr(as<v128_t>(a), as<v128_t>(b)));
}

inline F64x2 lesser(F64x2 a, F64x2 b) {
  return as<F64x2>(wasm_f64x2_pmin(as<v128_t>(a), as<v128_t>(b)));
}

inline F64x2 greater(F64x2 a, F64x2 b) {
  return as<F64x2>(wasm_f64x2_pmax(as<v128_t>(a), as<v128_t>(b)));
}

inline F32x4 lesser(F32x4 a, F32x4 b) {
  return as<F32x4>(wasm_f32x4_pmin(as<v128_t>(a), as<v128_t>(b)));
}

inline F32x4 greater(F32x4 a, F32x4 b) {
  return as<F32x4>(wasm_f32x4_pmax(as<v128_t>(a), as<v128_t>(b)));
}

inline F64x2 widenLow(F32x4 lanes) {
  return as<F64x2>(wasm_f64x2_promote_low_f32x4(as<v128_t>(lanes)));
}

inline F32x4 narrow(F64x2 low, F64x2 high) {
  return __builtin_shufflevector(as<F32x4>(wasm_f32x4_demote_f64x2_zero(as<v128_t>(low))),
                                 as<F32x4>(wasm_f32x4_demote_f64x2_zero(as<v128_t>(high))), 0, 1, 4, 5);
}

#else

inline F64x2 widenLow(F32x4 lanes) {
  return F64x2{lanes[0], lanes[1]};
}

inline bool any(U32x4 vector) {
  return (vector[0] | vector[1] | vector[2] | vector[3]) != 0;
}

/// Bit i is the top bit of lane i.
inline unsigned topBits(U8x16 bytes) {
  unsigned bits = 0;
  for (int i = 0; i < 16; i++) bits |= static_cast<unsigned>(bytes[i] >> 7) << i;
  return bits;
}

/// Bit i is the top bit of lane i, counting through the lanes of `low` and then those of `high`.
inline unsigned signBits(U16x8 low, U16x8 high) {
  unsigned bits = 0;
  for (int i = 0; i < 16; i++) bits |= static_cast<unsigned>((i < 8 ? low : high)[i % 8] >> 15) << i;
  return bits;
}

/// Sixteen table look-ups at once. An index past the table gives 0.
inline U8x16 lookUp(U8x16 table, U8x16 indices) {
  U8x16 found{};
  for (int i = 0; i < 16; i++) found[i] = indices[i] < 16 ? table[indices[i]] : 0;
  return found;
}

/// Joins two vectors into one of lanes half as wide. Every value must fit the narrower lane.
inline U8x16 narrow(U16x8 low, U16x8 high) {
  return __builtin_convertvector(
      __builtin_shufflevector(low, high, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15), U8x16);
}

inline U16x8 narrow(U32x4 low, U32x4 high) {
  return __builtin_convertvector(__builtin_shufflevector(low, high, 0, 1, 2, 3, 4, 5, 6, 7), U16x8);
}

inline F32x4 narrow(F64x2 low, F64x2 high) {
  return __builtin_convertvector(__builtin_shufflevector(low, high, 0, 1, 2, 3), F32x4);
}

/// The mean of each pair of lanes, rounded up.
inline U8x16 average(U8x16 a, U8x16 b) {
  return (a | b) - ((a ^ b) >> 1);
}

/// As std::min and std::max in each lane: a, unless b compares past it.
inline F64x2 lesser(F64x2 a, F64x2 b) {
  return b < a ? b : a;
}
inline F64x2 greater(F64x2 a, F64x2 b) {
  return a < b ? b : a;
}
inline F32x4 lesser(F32x4 a, F32x4 b) {
  return b < a ? b : a;
}
inline F32x4 greater(F32x4 a, F32x4 b) {
  return a < b ? b : a;
}

#endif

inline F32x4 splat(float value) {
  return F32x4{value, value, value, value};
}

inline F64x2 magnitudes(F64x2 pair) {
  return __builtin_elementwise_abs(pair);
}
inline F64x2 floor(F64x2 pair) {
  return __builtin_elementwise_floor(pair);
}
inline F64x2 ceil(F64x2 pair) {
  return __builtin_elementwise_ceil(pair);
}

/// Converts two whole numbers that fit an int, into lanes 0 and 2. Adding 1.5 * 2^52 leaves them in the low bits, which
/// avoids the range checks that a WebAssembly engine wraps around a conversion.
inline I32x4 wholeToInts(F64x2 whole) {
  return as<I32x4>(whole + 0x1.8p52);
}

/// Bit i tells whether lane i is not zero.
inline unsigned nonZeroLanes(U8x16 bytes) {
  return topBits(as<U8x16>(bytes != 0));
}

}  // namespace hitmask::simd
