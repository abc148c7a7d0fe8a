// Fills the header cache, when Kiln is built.
#pragma once

#include "support/text.h"

namespace kiln {

// Parses the standard headers for the dialect that these flags, such as -std=c++20, select.
void prebuild_headers(const Strings& flags);

}  // namespace kiln
