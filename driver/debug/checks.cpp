#include "debug/checks.h"

#include <algorithm>

#include "debug/cast_emulation.h"
#include "debug/settings.h"

namespace kiln {
namespace {

// Has each change of the stack pointer go through the setters, one after the other.
void check_stack_frames(Patcher& patcher, const Strings& setter_names) {
  // LLD defines it first, and a standalone module does not export it.
  const uint32_t stack_pointer = patcher.file().getNumImportedGlobals();
  std::vector<uint32_t> setters;
  for (const std::string& name : setter_names) {
    if (const std::optional<uint32_t> index = patcher.exported_function(name))
      setters.push_back(*index);
  }
  if (setters.empty()) return;
  patcher.replace_with_calls([&](uint32_t function, const Instruction& instruction) {
    if (instruction.opcode() != kGlobalSet || instruction.operand() != stack_pointer) {
      return std::optional<uint32_t>();
    }
    const auto own = std::ranges::find(setters, function);
    const auto next = own == setters.end() ? setters.begin() : own + 1;
    return next == setters.end() ? std::nullopt : std::optional(*next);
  });
}

}  // namespace

std::string patch_module(const Config& config, const std::string& bytes) {
  Patcher patcher(bytes);
  check_stack_frames(patcher, stack_setters(config));
  if (config.options.enabled("EMULATE_FUNCTION_POINTER_CASTS")) emulate_pointer_casts(patcher);
  return patcher.result();
}

WasmModule connect_heap_checks(const Config& config, WasmModule wasm) {
  if (!config.options.enabled("SAFE_HEAP")) return wasm;
  return WasmModule(wasm.with_renames(
      {{"segfault", "__host_segmentation_fault"},
       {"alignfault", config.options.number("SAFE_HEAP") == 1 ? "__host_alignment_fault"
                                                              : "__host_allow_misalignment"}}));
}

}  // namespace kiln
