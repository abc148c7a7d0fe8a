#include "stdio_impl.h"

static inline int put(int byte, FILE* file) {
  LOCK_STREAM(file);
  return putc_unlocked(byte, file);
}

weak int fputc(int byte, FILE* file) { return put(byte, file); }
weak int putc(int byte, FILE* file) { return put(byte, file); }
