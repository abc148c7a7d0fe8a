// What js-glue/ defines. The table is generated from its code when Kiln is built.
#pragma once

#include <map>
#include <string>

#include "support/text.h"

namespace kiln {

struct GlueSymbol {
  // Relative to js-glue/.
  std::string module;
  // What that module exports it as.
  std::string name;
  // The wasm exports that it calls.
  Strings needs;
  // Which of the landmarks in js-glue/build/symbols.js it uses.
  Strings reaches;
  // Whether its module exports `prepare`, which start-up waits for.
  bool prepares = false;

  // Whether it is a function that gives the current value, as for HEAPU8.
  [[nodiscard]] bool is_live() const { return module == "api/live.js"; }
};

using GlueSymbols = std::map<std::string, GlueSymbol>;

// The functions that wasm can import.
const GlueSymbols& host_symbols();

// What the code from --bind-header can use.
const GlueSymbols& header_symbols();

// The runtime methods: what EXPORTED_RUNTIME_METHODS and users' JavaScript can name.
// A public C function that js-glue/host defines is among them, with an underscore.
const GlueSymbols& api_symbols();

}  // namespace kiln
