// Support for -fstack-protector.
#include <stdint.h>

#include "host.h"

uintptr_t __stack_chk_guard;

__attribute__((constructor(0))) static void choose_guard(void) {
  __host_random(&__stack_chk_guard, sizeof __stack_chk_guard);
}

_Noreturn void __stack_chk_fail(void) { __abort_with("stack smashing detected"); }
