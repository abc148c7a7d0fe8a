// The functions that are single WebAssembly instructions.
#include <math.h>

#define DEFINE_AS_INSTRUCTION(name)                          \
  weak double name(double x) { return __builtin_##name(x); } \
  weak float name##f(float x) { return __builtin_##name##f(x); }

DEFINE_AS_INSTRUCTION(ceil)
DEFINE_AS_INSTRUCTION(fabs)
DEFINE_AS_INSTRUCTION(floor)
DEFINE_AS_INSTRUCTION(nearbyint)
DEFINE_AS_INSTRUCTION(rint)
DEFINE_AS_INSTRUCTION(sqrt)
DEFINE_AS_INSTRUCTION(trunc)
