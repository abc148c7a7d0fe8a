// Takes debugging information from LLD's module to where the flags want it.
#pragma once

#include <optional>

#include "debug/source_map.h"
#include "link/wasm_module.h"
#include "options/config.h"

namespace kiln {

class DebugFiles {
 public:
  explicit DebugFiles(const Config& config) : config_(config) {}

  // Runs Binaryen, and follows where it moves each line's code.
  WasmModule run_binaryen(const std::string& bytes, const Path& file,
                          const Strings& first_passes = {});

  // Writes the files beside the module, and gives the module to ship. Its code must not move again.
  WasmModule write(WasmModule wasm, Outputs& outputs);

 private:
  const Config& config_;
  // Once the module has lost its DWARF.
  std::optional<SourceMap> source_map_;
};

}  // namespace kiln
