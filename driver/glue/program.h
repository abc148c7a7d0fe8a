// What a linked module means for its glue.
#pragma once

#include <string>
#include <vector>

#include "glue/glue.h"
#include "glue/symbols.h"

namespace kiln {

inline constexpr const char* kConstructors = "__wasm_call_ctors";
// LLVM renames a `main` that takes two parameters, or none. The latter gets a wrapper that takes
// two.
inline constexpr const char* kMainSymbols[] = {"__main_argc_argv", "__original_main", "main"};

// An export that appears on `Module`.
struct PublicExport {
  const WasmExport* wasm;
  // With its underscore.
  std::string name;
};

struct Program {
  const Config& config;
  const JavaScript& javascript;
  const WasmModule& wasm;
  // Null if there is none to run.
  const WasmExport* main = nullptr;
  std::vector<PublicExport> exports;
  // The runtime methods and definitions that go on `Module`.
  std::set<std::string> methods;
  // The runtime methods and definitions that ship, each after those that it uses.
  Strings names;
  // The same, and the wasm's imports, for looking up.
  std::set<std::string, std::less<>> shipped;
  std::set<std::string, std::less<>> imported;
  // What ships of js-glue/host and js-glue/api.
  std::vector<const GlueSymbol*> glue;
  // Whether JavaScript can call in, or print, while or after `main` runs.
  bool interactive = false;

  [[nodiscard]] bool imports(std::string_view name) const { return imported.contains(name); }
  // Whether a runtime method or definition ships.
  [[nodiscard]] bool uses(std::string_view name) const { return shipped.contains(name); }
  // Whether the glue holds one of the landmarks in js-glue/build/symbols.js.
  [[nodiscard]] bool reaches(std::string_view landmark) const;
  [[nodiscard]] bool has_user_code() const;
  // Whether it can go on in the host's event loop after `main` is left.
  [[nodiscard]] bool can_schedule() const {
    return reaches("addHolds") || reaches("recordUnwind") || javascript.flow.can_wait();
  }
  [[nodiscard]] bool can_change_table() const {
    return reaches("setFunctionAt") || uses("wasmTable");
  }
  // The imports that nothing defines, which -sERROR_ON_UNDEFINED_SYMBOLS=0 lets pass.
  [[nodiscard]] Strings undefined_functions() const;
  // The modules whose `prepare` start-up waits for.
  [[nodiscard]] std::set<std::string> preparing_modules() const;
  // Whether the runtime shuts down once `main` has returned and nothing is scheduled.
  [[nodiscard]] bool exits_when_idle() const;
};

// Whether the options leave `main` to be run.
bool wants_main(const Options& options);

// The module's `main`, whether or not it is to run; null if it has none.
const WasmExport* find_main(const WasmModule& wasm);

// The runtime methods and definitions that ship whatever the wasm imports.
std::set<std::string> root_names(const Config& config, const UserCode& user);

Program describe_program(const Config& config, const JavaScript& javascript,
                         const WasmModule& wasm);

}  // namespace kiln
