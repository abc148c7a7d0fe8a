// What js-glue/ defines. The table is generated from its code when Kiln is built.
#pragma once

#include <map>
#include <string>

#include "support/text.h"

namespace kiln {

struct GlueSymbol {
  // Relative to js-glue/.
  std::string module;
  // The wasm exports that it calls.
  Strings needs;
  // Whether its module exports `prepare`, which start-up waits for.
  bool prepares = false;
};

using GlueSymbols = std::map<std::string, GlueSymbol>;

// The functions that wasm can import.
const GlueSymbols& host_symbols();

}  // namespace kiln
