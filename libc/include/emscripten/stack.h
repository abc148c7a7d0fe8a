/* The stack in memory, which runs down from its base to its end. */
#ifndef _EMSCRIPTEN_STACK_H
#define _EMSCRIPTEN_STACK_H

#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

uintptr_t emscripten_stack_get_base(void);
uintptr_t emscripten_stack_get_end(void);
uintptr_t emscripten_stack_get_current(void);
size_t emscripten_stack_get_free(void);

#ifdef __cplusplus
}
#endif

#endif
