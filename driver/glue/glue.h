// The JavaScript side of a link, in the order that the link calls it.
#pragma once

#include <cstdint>
#include <map>
#include <set>
#include <string>

#include "bind/header_bindings.h"
#include "glue/user_code.h"
#include "link/control_flow.h"
#include "link/wasm_module.h"
#include "options/config.h"
#include "support/files.h"
#include "support/text.h"

namespace kiln {

// What the linker has to know of JavaScript.
struct JavaScript {
  // The symbols that JavaScript defines, each with the wasm exports that it needs.
  std::map<std::string, Strings> symbols;
  // Exports that must exist, and those that are used if they do, such as `main`.
  Strings required_exports;
  Strings optional_exports;
  // The exports that only Kiln's own JavaScript asked for.
  std::set<std::string> internal_exports;
  UserCode user;
  HeaderBindings bindings;
  // Whether the user's code may trap by calling through a pointer of the wrong type.
  bool may_mismatch = false;
  // Known once the module is linked.
  ControlFlow flow;
};

// `inputs` are the user's objects and archives.
JavaScript gather_javascript(const Config& config, const Strings& inputs, HeaderBindings bindings);

// Reports what a freshly linked module and its JavaScript lack, or will not use.
void check_javascript(const Config& config, const JavaScript& javascript, const WasmModule& wasm);

// The exports of a freshly linked module that the glue or the user can reach. From -O2 on the
// others are removed before Binaryen runs.
std::set<std::string> exports_in_use(const Config& config, const JavaScript& javascript,
                                     const WasmModule& wasm);

// Writes the final module, its script and, if there is one, its page.
void write_glue(const Config& config, const JavaScript& javascript, const WasmModule& wasm,
                uint64_t stack_top, Outputs& outputs);

}  // namespace kiln
