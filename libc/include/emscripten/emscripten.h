#ifndef _EMSCRIPTEN_EMSCRIPTEN_H
#define _EMSCRIPTEN_EMSCRIPTEN_H

#include <emscripten/version.h>
#include <stdbool.h>
/* Programs count on this header to declare FILE and size_t. */
#include <stdio.h>

#ifndef EMSCRIPTEN
#define EMSCRIPTEN 1
#endif

/* Keeps a function and exports it to JavaScript. */
#define EMSCRIPTEN_KEEPALIVE __attribute__((used))

#define EM_BOOL bool
#define EM_TRUE true
#define EM_FALSE false

#ifdef __cplusplus
extern "C" {
#endif

/* Milliseconds on a clock that never goes back. */
double emscripten_get_now(void);

#ifdef __cplusplus
}
#endif

#endif
