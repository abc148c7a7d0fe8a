#include <emscripten/stack.h>

#include "pthread_impl.h"

extern char __stack_high[];
extern char __stack_low[];

uintptr_t __kiln_stack_save(void);

uintptr_t emscripten_stack_get_base(void) {
  return (uintptr_t)(HAS_THREADS ? __pthread_self()->stack : __stack_high);
}

uintptr_t emscripten_stack_get_end(void) {
  if (HAS_THREADS) return emscripten_stack_get_base() - __pthread_self()->stack_size;
  return (uintptr_t)__stack_low;
}

uintptr_t emscripten_stack_get_current(void) { return __kiln_stack_save(); }

size_t emscripten_stack_get_free(void) { return __kiln_stack_save() - emscripten_stack_get_end(); }
