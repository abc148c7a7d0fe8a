// --size-report: a page that shows what the outputs' bytes are, and why each part is linked.
#pragma once

#include "link/lld.h"

namespace kiln {

// Does nothing unless it is asked for. `wasm` is the final module as the glue knows it, and
// `outputs` hold all the others by now.
void write_size_report(const ModuleLink& link, const WasmModule& wasm, Outputs& outputs);

}  // namespace kiln
