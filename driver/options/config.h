// The resolved settings of one build. Nothing changes them after resolve_config().
#pragma once

#include <cstdint>
#include <optional>

#include "options/arguments.h"
#include "support/files.h"

namespace kiln {

inline constexpr uint64_t kWasmPageSize = 65536;
inline constexpr uint64_t kStackAlignment = 16;

struct MemoryPlan {
  // The stack runs down from this address to 0.
  uint64_t stack_size = 0;
  // What the stack may shrink to if the data does not fit.
  uint64_t smallest_stack_size = 0;
  // Between the top of the stack and the data.
  uint64_t data_offset = 0;
  // Without it, memory starts as stack + data + initial_heap.
  std::optional<uint64_t> initial;
  uint64_t initial_heap = 0;
  // Absent where memory cannot grow.
  std::optional<uint64_t> maximum;
};

struct Environments {
  bool web = true;
  bool worker = true;
  bool node = true;
};

// The files of a link; those that it does not write are empty.
struct OutputFiles {
  Path html;
  Path script;
  Path wasm;
  // The package of --preload-file.
  Path data;
  Path source_map;
  // That of -gseparate-dwarf.
  Path dwarf;
  Path symbol_map;
  // The result of -r or -shared.
  Path object;
  // Whether the script gets a `#!` line and permission to run.
  bool executable = false;
};

// A script that runs at once, one that defines a factory, or an ES module that exports one.
enum class ScriptFormat { Classic, Factory, EsModule };

enum class Probe { None, Autoconf, CMake };

struct Config : Arguments {
  // Whether the command was em++.
  bool cxx_driver = false;
  bool simd = true;
  bool assertions = false;
  // The rest is only resolved for a link.
  Probe probe = Probe::None;
  MemoryPlan memory;
  Environments environments;
  OutputFiles files;
  ScriptFormat format = ScriptFormat::Classic;

  // Binaryen's optimisations would spoil DWARF.
  [[nodiscard]] bool optimizes_module() const {
    return optimization.speed >= 2 && debug != DebugLevel::Dwarf;
  }
  [[nodiscard]] bool runs_binaryen() const {
    if (probe != Probe::None) return false;
    return optimizes_module() || !options.list("BINARYEN_EXTRA_PASSES").empty();
  }
  [[nodiscard]] bool allows_undefined() const {
    return !options.enabled("ERROR_ON_UNDEFINED_SYMBOLS") ||
           !options.enabled("WARN_ON_UNDEFINED_SYMBOLS");
  }
  [[nodiscard]] bool keeps_function_names() const {
    return debug >= DebugLevel::FunctionNames || options.enabled("--profiling-funcs");
  }
};

Config resolve_config(Arguments arguments, bool cxx_driver);

}  // namespace kiln
