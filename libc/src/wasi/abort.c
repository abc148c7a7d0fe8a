// A command says why it aborts. A library keeps the reason for its host, and so needs no import.
#include <string.h>

#include "host.h"
#include "wasi.h"

static char last_reason[LONGEST_ABORT_REASON + 1];

// loader.mjs reads this after a trap, and empties it.
__attribute__((export_name("__kiln_abort_reason"))) char* __kiln_abort_reason(void) {
  return last_reason;
}

void __host_abort(const char* reason, size_t size) {
  if (size > LONGEST_ABORT_REASON) size = LONGEST_ABORT_REASON;
  memcpy(last_reason, reason, size);
  last_reason[size] = '\0';
  if (__wasi_print_abort) __wasi_print_abort(reason, size);
}
