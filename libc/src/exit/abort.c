#include <stdlib.h>

#include "hooks.h"
#include "host.h"

_Noreturn void __abort_with_bytes(const char* reason, size_t size) {
  if (__abort_hook) __abort_hook();
  __kiln_flush();
  __host_abort(reason, size);
  __builtin_trap();
}

weak _Noreturn void abort(void) { __abort_with_bytes(NULL, 0); }

_Noreturn void __abort_with_parts(const char* const* parts) {
  char reason[LONGEST_ABORT_REASON];
  size_t size = 0;
  for (; *parts; parts++) {
    for (const char* next = *parts; *next && size < sizeof reason; next++) reason[size++] = *next;
  }
  __abort_with_bytes(reason, size);
}

_Noreturn void __abort_with(const char* reason) {
  size_t size = 0;
  while (reason[size]) size++;
  __abort_with_bytes(reason, size);
}
