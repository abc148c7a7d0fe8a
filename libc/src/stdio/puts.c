#include "stdio_impl.h"

// With the address as a constant, Binaryen would spell it out at every use of a member.
#undef stdout

int puts(const char* text) {
  LOCK_STREAM(stdout);
  const int result = fputs(text, stdout);
  return result | fputs("\n", stdout);
}
