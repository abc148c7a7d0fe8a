#include "host.h"
#include "stdio_impl.h"

// Null unless the program has such streams.
#pragma weak __stdout_FILE
#pragma weak __stderr_FILE
#pragma weak __ofl_lock

__attribute__((noinline)) void __flush_output(FILE* file) {
  if (file->wpos != file->wbase) file->write(file, NULL, 0);
}

void __kiln_flush(void) {
  if (__ofl_lock) {
    for (FILE* file = *__ofl_lock(); file; file = file->next) __flush_output(file);
  }
  if (stdout) __flush_output(stdout);
  if (stderr) __flush_output(stderr);
}

weak_alias(__kiln_flush, __stdio_exit_needed);
