// What can only be checked once the module is linked.
#pragma once

#include "glue/glue.h"
#include "link/inputs.h"
#include "link/wasm_module.h"

namespace kiln {

void check_module(const Config& config, const LinkInputs& inputs, const JavaScript& javascript,
                  const WasmModule& wasm);

}  // namespace kiln
