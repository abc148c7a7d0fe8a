#include "stdio_impl.h"

int getchar(void) {
  LOCK_STREAM(stdin);
  return getc_unlocked(stdin);
}
