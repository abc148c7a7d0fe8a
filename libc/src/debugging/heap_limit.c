// The checks of -sSAFE_HEAP find the end of the heap through an export of this name. They would
// recurse if it called anything.
#include <stdint.h>

extern uintptr_t __program_break;

// The string functions read whole vectors, which may end after the string does.
enum { OVERREAD = 64 };

__attribute__((export_name("emscripten_get_sbrk_ptr"))) uintptr_t* __kiln_heap_limit(void) {
  static _Thread_local uintptr_t limit;
  limit = __program_break < UINTPTR_MAX - OVERREAD ? __program_break + OVERREAD : UINTPTR_MAX;
  return &limit;
}
