// The JavaScript side of a link, in the order that the link calls it.
#pragma once

#include <cstdint>
#include <map>
#include <set>
#include <string>

#include "link/wasm_module.h"
#include "options/config.h"
#include "support/files.h"
#include "support/text.h"

namespace kiln {

// What the linker has to know of JavaScript.
struct JavaScript {
  // The symbols that JavaScript defines, each with the wasm exports that it needs.
  std::map<std::string, Strings> symbols;
  // Exports that the runtime needs, and those that it uses if they exist, such as `main`. The link
  // adds EXPORTED_FUNCTIONS itself.
  Strings required_exports;
  Strings optional_exports;
};

// `inputs` are the user's objects and archives.
JavaScript gather_javascript(const Config& config, const Strings& inputs);

// Warns of what a freshly linked module has that its glue will not use.
void check_javascript(const Config& config, const JavaScript& javascript, const WasmModule& wasm);

// The exports of a freshly linked module that the glue or the user can reach. From -O2 on the
// others are removed before Binaryen runs.
std::set<std::string> exports_in_use(const Config& config, const JavaScript& javascript,
                                     const WasmModule& wasm);

// Writes config.files.script and, if there is one, the page, for the final module.
void write_glue(const Config& config, const JavaScript& javascript, const WasmModule& wasm,
                uint64_t stack_top, Outputs& outputs);

}  // namespace kiln
