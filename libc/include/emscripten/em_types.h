#ifndef _EMSCRIPTEN_EM_TYPES_H
#define _EMSCRIPTEN_EM_TYPES_H

#include <stdbool.h>

#define EM_BOOL bool
#define EM_TRUE true
#define EM_FALSE false
#define EM_UTF8 char

typedef void (*em_callback_func)(void);
typedef void (*em_arg_callback_func)(void*);
typedef void (*em_str_callback_func)(const char*);

/* For data that may lie at any multiple of the number in the name. */
typedef short __attribute__((aligned(1))) emscripten_align1_short;
typedef int __attribute__((aligned(1))) emscripten_align1_int;
typedef int __attribute__((aligned(2))) emscripten_align2_int;
typedef long long __attribute__((aligned(1))) emscripten_align1_int64;
typedef long long __attribute__((aligned(2))) emscripten_align2_int64;
typedef long long __attribute__((aligned(4))) emscripten_align4_int64;
typedef float __attribute__((aligned(1))) emscripten_align1_float;
typedef float __attribute__((aligned(2))) emscripten_align2_float;
typedef double __attribute__((aligned(1))) emscripten_align1_double;
typedef double __attribute__((aligned(2))) emscripten_align2_double;
typedef double __attribute__((aligned(4))) emscripten_align4_double;

#define EMSCRIPTEN_RESULT int
#define EMSCRIPTEN_RESULT_SUCCESS 0
#define EMSCRIPTEN_RESULT_DEFERRED 1
#define EMSCRIPTEN_RESULT_NOT_SUPPORTED (-1)
#define EMSCRIPTEN_RESULT_FAILED_NOT_DEFERRED (-2)
#define EMSCRIPTEN_RESULT_INVALID_TARGET (-3)
#define EMSCRIPTEN_RESULT_UNKNOWN_TARGET (-4)
#define EMSCRIPTEN_RESULT_INVALID_PARAM (-5)
#define EMSCRIPTEN_RESULT_FAILED (-6)
#define EMSCRIPTEN_RESULT_NO_DATA (-7)
#define EMSCRIPTEN_RESULT_TIMED_OUT (-8)

#endif
