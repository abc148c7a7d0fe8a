// Shares out the final module's bytes among the symbols that LLD linked.
#pragma once

#include "link/wasm_module.h"
#include "report/symbol_graph.h"

namespace kiln {

// `linked` is LLD's output, beside which Binaryen has left its lists of functions if it ran.
void measure_module(const WasmModule& wasm, const Path& linked, const SymbolGraph& graph,
                    const Strings& place, Inventory& inventory);

}  // namespace kiln
