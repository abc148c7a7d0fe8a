// The JavaScript inside C sources: EM_JS, EM_JS_DEPS and EM_ASM.
#pragma once

#include "glue/user_code.h"
#include "link/wasm_module.h"

namespace kiln {

// The imports that run an EM_ASM.
inline constexpr const char* kSnippetRunners[] = {"__host_em_asm_int", "__host_em_asm_double",
                                                  "__host_main_em_asm_int",
                                                  "__host_main_em_asm_double"};
// The definition that they find its code in.
inline constexpr const char* kSnippetTable = "kilnSnippets";

// `inputs` are the user's objects and archives.
void gather_inline_code(const Strings& inputs, UserCode& user);

// Defines kSnippetTable with each EM_ASM that was linked, and gives the module without their text.
WasmModule move_snippets(WasmModule wasm, UserCode& user);

}  // namespace kiln
