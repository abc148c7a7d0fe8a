#include "stdio_impl.h"

static inline int get(FILE* file) {
  LOCK_STREAM(file);
  return getc_unlocked(file);
}

weak int fgetc(FILE* file) { return get(file); }
weak int getc(FILE* file) { return get(file); }
