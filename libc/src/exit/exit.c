#include <stdlib.h>

#include "host.h"
#include "threading.h"

// Null unless the program can register a handler.
weak hidden void __funcs_on_exit(void);

void __kiln_finalize(void) {
  if (HAS_THREADS) __run_thread_local_destructors();
  if (__funcs_on_exit) __funcs_on_exit();
  __kiln_flush();
}

weak _Noreturn void exit(int status) {
  __kiln_finalize();
  _Exit(status);
}
