#include "debug/checks.h"

#include "debug/cast_emulation.h"
#include "debug/settings.h"

namespace kiln {
namespace {

// Has each change of the stack pointer go through libc/src/debugging/stack_check.S.
void check_stack_frames(Patcher& patcher) {
  const std::optional<uint32_t> setter = patcher.exported_function(kStackSetter);
  if (!setter) return;
  const llvm::object::WasmObjectFile& file = patcher.file();
  // It starts with local.get 0, global.set.
  const uint32_t stack_pointer =
      instructions_of(file.functions()[*setter - file.getNumImportedFunctions()]).at(1).operand();
  patcher.replace_with_calls([&](uint32_t function, const Instruction& instruction) {
    const bool moves_stack =
        instruction.opcode() == kGlobalSet && instruction.operand() == stack_pointer;
    return moves_stack && function != *setter ? setter : std::nullopt;
  });
}

}  // namespace

std::string patch_module(const Config& config, const std::string& bytes) {
  Patcher patcher(bytes);
  if (config.options.enabled("STACK_OVERFLOW_CHECK")) check_stack_frames(patcher);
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
