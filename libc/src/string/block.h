// The string functions look at a block of bytes at a time: a vector, a word without SIMD, or a
// single byte in the small variant. A comparison gives a block whose bytes are zero where it fails.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "variant.h"

#if defined(KILN_SMALL)

typedef unsigned char block;
typedef unsigned marks;
enum { BITS_PER_MARK = 8 };
ALWAYS_INLINE block repeated(unsigned char byte) { return byte; }
ALWAYS_INLINE block equal(block a, block b) { return a == b; }
ALWAYS_INLINE block unequal(block a, block b) { return a != b; }
ALWAYS_INLINE marks marks_of(block result) { return result; }

#elif defined(__wasm_simd128__)

typedef signed char block __attribute__((vector_size(16)));
typedef unsigned marks;
enum { BITS_PER_MARK = 1 };
ALWAYS_INLINE block repeated(unsigned char byte) { return (block){0} + (signed char)byte; }
ALWAYS_INLINE block equal(block a, block b) { return a == b; }
ALWAYS_INLINE block unequal(block a, block b) { return a != b; }
ALWAYS_INLINE marks marks_of(block result) { return __builtin_wasm_bitmask_i8x16(result); }

#else

typedef uint64_t block;
typedef uint64_t marks;
enum { BITS_PER_MARK = 8 };
ALWAYS_INLINE block repeated(unsigned char byte) { return byte * 0x0101010101010101ULL; }
ALWAYS_INLINE block unequal(block a, block b) { return a ^ b; }
ALWAYS_INLINE block equal(block a, block b) {
  // Adding 0x7f carries into a byte's top bit unless its other bits are all zero.
  const block low_bits = repeated(0x7f);
  return ~((((a ^ b) & low_bits) + low_bits) | (a ^ b) | low_bits);
}
ALWAYS_INLINE marks marks_of(block result) { return result; }

#endif

enum { BLOCK = sizeof(block) };
typedef block stored_block __attribute__((aligned(1), may_alias));

ALWAYS_INLINE block load(const char* place) { return *(const stored_block*)place; }

ALWAYS_INLINE size_t first_mark(marks found) {
  return BLOCK == 1 ? 0 : __builtin_ctzg(found) / BITS_PER_MARK;
}

ALWAYS_INLINE size_t last_mark(marks found) {
  return BLOCK == 1 ? 0 : (8 * sizeof found - 1 - __builtin_clzg(found)) / BITS_PER_MARK;
}

// Selects a block's marks from `index`, which is less than BLOCK, on.
ALWAYS_INLINE marks marks_from(size_t index) { return ~(marks)0 << index * BITS_PER_MARK; }

// How many bytes lie between `place` and the end of memory. Reading them cannot trap.
ALWAYS_INLINE size_t readable_from(const char* place) {
  return __builtin_wasm_memory_size(0) * 65536 - (uintptr_t)place;
}
