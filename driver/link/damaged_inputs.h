// Finds the inputs that LLD cannot use, which it does not always name.
#pragma once

#include "link/inputs.h"
#include "support/diagnostics.h"

namespace kiln {

// Reports each input that is damaged or holds something other than wasm32, saying what is wrong.
// Returns whether there was one.
bool report_damaged_inputs(const LinkInputs& inputs, void (*report)(const Diagnostic&));

}  // namespace kiln
