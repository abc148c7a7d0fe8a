#include "host.h"
#include "stdio_impl.h"

// Null unless the program has such streams.
#pragma weak __stdout_FILE
#pragma weak __stderr_FILE
#pragma weak __ofl_lock
#pragma weak __ofl_unlock

__attribute__((noinline)) void __flush_output(FILE* file) {
  // Looking first passes over a stream that another thread holds while it waits for input.
  if (file->wpos == file->wbase) return;
  LOCK_STREAM(file);
  if (!HAS_THREADS || file->wpos != file->wbase) file->write(file, NULL, 0);
}

void __kiln_flush(void) {
  if (__ofl_lock) {
    for (FILE* file = *__ofl_lock(); file; file = file->next) __flush_output(file);
    if (HAS_THREADS) __ofl_unlock();
  }
  if (stdout) __flush_output(stdout);
  if (stderr) __flush_output(stderr);
}

weak_alias(__kiln_flush, __stdio_exit_needed);
