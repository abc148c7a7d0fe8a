#include <string.h>

#include "host.h"
#include "libc.h"

char* __progname;
char* __progname_full;
weak_alias(__progname, program_invocation_short_name);
weak_alias(__progname_full, program_invocation_name);

// The linker keeps this only if a variable above is used. The priority puts it before users'.
__attribute__((constructor(10))) static void load_program_name(void) {
  __progname_full = __host_program_name();
  char* slash = strrchr(__progname_full, '/');
  __progname = slash ? slash + 1 : __progname_full;
}
