// What %m prints. The compiler links this file into programs that have such a format.
#include <errno.h>
#include <string.h>

const char* __errno_text(void) { return strerror(errno); }
