// ARM's NEON intrinsics, for -mfpu=neon.
#pragma once

#ifndef SIMDE_ENABLE_NATIVE_ALIASES
#define SIMDE_ENABLE_NATIVE_ALIASES
#endif

#include "../simde/arm/neon.h"
