#pragma once

// Whether this is the variant that spends bytes on speed, rather than the one for -Os and -Oz.
#ifdef KILN_SMALL
enum { FOR_SPEED = 0 };
#else
enum { FOR_SPEED = 1 };
#endif

#define ALWAYS_INLINE static inline __attribute__((always_inline))
