#include <fenv.h>

// WebAssembly always rounds to nearest.
int fesetround(int mode) { return mode == FE_TONEAREST ? 0 : -1; }
