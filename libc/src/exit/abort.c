#include <stdlib.h>

#include "hooks.h"
#include "host.h"

static _Noreturn void stop(const char* reason, size_t size) {
  if (__abort_hook) __abort_hook();
  __kiln_flush();
  __host_abort(reason, size);
  __builtin_trap();
}

weak _Noreturn void abort(void) { stop(NULL, 0); }

_Noreturn void __abort_with_parts(const char* const* parts) {
  // On the stack, because the heap may be what failed. A longer reason is cut short.
  char reason[8192];
  size_t size = 0;
  for (; *parts; parts++) {
    for (const char* next = *parts; *next && size < sizeof reason; next++) reason[size++] = *next;
  }
  stop(reason, size);
}

_Noreturn void __abort_with(const char* reason) {
  __abort_with_parts((const char* const[]){reason, NULL});
}
