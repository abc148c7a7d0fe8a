#include "stdio_impl.h"

#undef stderr

static unsigned char buffer[UNGET];

FILE __stderr_FILE = {
    .fd = 2,
    .flags = F_PERM | F_NORD,
    .buf = buffer + UNGET,
    .lbf = EOF,
    .write = __stdio_write,
};
FILE* const stderr = &__stderr_FILE;
FILE* volatile __stderr_used = &__stderr_FILE;
