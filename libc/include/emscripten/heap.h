/* The size of memory. */
#ifndef _EMSCRIPTEN_HEAP_H
#define _EMSCRIPTEN_HEAP_H

#include <emscripten/emscripten.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

#define WASM_PAGE_SIZE 65536
#define EMSCRIPTEN_PAGE_SIZE WASM_PAGE_SIZE

size_t emscripten_get_heap_size(void);
size_t emscripten_get_heap_max(void);
/* Grows memory to at least this size. Returns 0 if it cannot. */
int emscripten_resize_heap(size_t size);

#ifdef __cplusplus
}
#endif

#endif
