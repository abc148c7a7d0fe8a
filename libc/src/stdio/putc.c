#include "stdio_impl.h"

weak int fputc(int byte, FILE* file) { return putc_unlocked(byte, file); }
weak int putc(int byte, FILE* file) { return putc_unlocked(byte, file); }
