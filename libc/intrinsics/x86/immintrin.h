// The x86 intrinsics that the -m flags ask for. xmmintrin.h and the rest only include this file.
#pragma once

#include <mm_malloc.h>

#ifndef SIMDE_ENABLE_NATIVE_ALIASES
#define SIMDE_ENABLE_NATIVE_ALIASES
#endif

#if defined(__AVX2__)
#include "../simde/x86/avx2.h"
#elif defined(__AVX__)
#include "../simde/x86/avx.h"
#elif defined(__SSE4_2__)
#include "../simde/x86/sse4.2.h"
#elif defined(__SSE4_1__)
#include "../simde/x86/sse4.1.h"
#elif defined(__SSSE3__)
#include "../simde/x86/ssse3.h"
#elif defined(__SSE3__)
#include "../simde/x86/sse3.h"
#else
#include "../simde/x86/sse2.h"
#endif
