#include <unistd.h>

#include "host.h"

char** __environ;
weak_alias(__environ, _environ);
weak_alias(__environ, environ);

// The linker keeps this only if the variable is used. The priority puts it before users'.
__attribute__((constructor(10))) static void load_environment(void) {
  __environ = __host_environ();
}
