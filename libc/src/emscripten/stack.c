#include <emscripten/stack.h>

extern char __stack_high[];
extern char __stack_low[];

uintptr_t __kiln_stack_save(void);

uintptr_t emscripten_stack_get_base(void) { return (uintptr_t)__stack_high; }

uintptr_t emscripten_stack_get_end(void) { return (uintptr_t)__stack_low; }

uintptr_t emscripten_stack_get_current(void) { return __kiln_stack_save(); }

size_t emscripten_stack_get_free(void) { return __kiln_stack_save() - (uintptr_t)__stack_low; }
