#include "stdio_impl.h"

int putchar(int byte) {
  LOCK_STREAM(stdout);
  return putc_unlocked(byte, stdout);
}
