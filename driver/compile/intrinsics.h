// x86 and ARM vector intrinsics, which SIMDe turns into wasm SIMD.
#pragma once

#include "options/config.h"

namespace kiln {

// What -msse2, -mfpu=neon and their kin mean for Clang: the macros that code tests, and the
// headers.
Strings intrinsics_flags(const Config& config);

}  // namespace kiln
