// Calls through function pointers of another type than the function's.
#pragma once

#include "support/text.h"

namespace kiln {

// Whether any of these objects and archives may make a function pointer or call through one.
bool uses_function_pointers(const Strings& inputs);

}  // namespace kiln
