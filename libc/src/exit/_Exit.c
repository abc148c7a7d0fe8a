#include <stdlib.h>

#include "host.h"

_Noreturn void _Exit(int status) {
  __host_exit(status);
  __builtin_trap();
}
