// With one thread, the caller always owns every stream.
#include <stdio.h>

weak void flockfile(FILE* file) {}
weak int ftrylockfile(FILE* file) { return 0; }
weak void funlockfile(FILE* file) {}
