#include "stdio_impl.h"

int putchar(int byte) { return putc_unlocked(byte, stdout); }
