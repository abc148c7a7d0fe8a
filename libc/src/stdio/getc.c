#include "stdio_impl.h"

weak int fgetc(FILE* file) { return getc_unlocked(file); }
weak int getc(FILE* file) { return getc_unlocked(file); }
