// Shares out a script's bytes among the runtime's declarations and users' JavaScript.
#pragma once

#include "glue/script.h"
#include "report/inventory.h"

namespace kiln {

// `imports` are the wasm's, which lead into it.
void measure_script(const Program& program, const ScriptSteps& steps,
                    const std::map<std::string, PartId>& imports, const Strings& place,
                    Inventory& inventory);

}  // namespace kiln
