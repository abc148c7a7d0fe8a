#include <stdlib.h>

#include "host.h"

// musl's version draws on the clock, which here is too coarse to give a new name at each try.
char* __randname(char* name) {
  static const char symbols[] = "abcdefghijklmnopqrstuvwxyz0123456789";
  enum { LENGTH = 6 };
  __host_random(name, LENGTH);
  for (int i = 0; i < LENGTH; i++) name[i] = symbols[(unsigned char)name[i] % (sizeof symbols - 1)];
  return name;
}
