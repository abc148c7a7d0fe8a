// Linked into a program, reports how many bytes its heap came to span.
#include <stdio.h>
#include <unistd.h>

extern char __heap_base[];

__attribute__((destructor)) static void report(void) {
  fprintf(stderr, "%lu\n", (unsigned long)((char*)sbrk(0) - __heap_base));
}
