// The entry of a program.
#include <stdlib.h>
#include <unistd.h>

#include "host.h"
#include "wasi.h"

void __wasm_call_ctors(void);

// Which of these a program defines depends on how many parameters its `main` has.
weak int __original_main(void);
weak int __main_argc_argv(int argc, char** argv);
weak int main_with_environment(int argc, char** argv, char** environment) __asm__("main");

void __wasi_print_abort(const char* reason, size_t size) {
  static const char opening[] = "Aborted(";
  __host_write(STDERR_FILENO, opening, sizeof opening - 1);
  __host_write(STDERR_FILENO, reason, size);
  __host_write(STDERR_FILENO, ")\n", 2);
}

static void run(void) {
  __wasm_call_ctors();
  if (__original_main) exit(__original_main());
  int count;
  char** arguments = __wasi_arguments(&count);
  if (__main_argc_argv) exit(__main_argc_argv(count, arguments));
  // Through a pointer, since the linker would object to calling the other kinds of `main` so.
  int (*volatile main_function)(int, char**, char**) = main_with_environment;
  exit(main_function(count, arguments, __host_environ()));
}

// Null unless the program can throw.
#pragma weak __kiln_terminate_on_throw

void _start(void) {
  if (__kiln_terminate_on_throw) __kiln_terminate_on_throw(run);
  run();
}
