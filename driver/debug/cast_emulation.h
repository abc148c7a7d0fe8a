// -sEMULATE_FUNCTION_POINTER_CASTS.
#pragma once

#include "debug/patcher.h"

namespace kiln {

// Sends each call through a pointer to a dispatcher, which looks up the target's type and converts
// the values if that differs. The table keeps the functions themselves, so that JavaScript calls
// them as ever.
void emulate_pointer_casts(Patcher& patcher);

}  // namespace kiln
