// Four pieces of N bytes, which may overlap, cover any range of N to 4N - 1 without a branch.
#pragma once

#include <stddef.h>
#include <stdint.h>

#include "variant.h"

typedef uint32_t narrow_piece __attribute__((aligned(1), may_alias));
// Without SIMD the compiler splits it in two.
typedef uint64_t wide_piece __attribute__((vector_size(16), aligned(1), may_alias));

// From this size on, the engine's own instruction does the work.
enum { BULK_SIZE = FOR_SPEED ? 4 * sizeof(wide_piece) : 0 };

#define PIECE(type, base, offset) (*(type*)((base) + (offset)))

// The third piece is as far from the end as the second is from the start.
static inline size_t second_piece(size_t piece, size_t size) { return (size & 2 * piece) / 2; }
