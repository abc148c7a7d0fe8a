// How a program waits and throws, which only the linked module can settle.
#pragma once

#include <set>
#include <string>

#include "glue/user_code.h"
#include "link/inputs.h"
#include "link/wasm_module.h"

namespace kiln {

// What the glue calls after a trap, where that may have been a `throw`.
inline constexpr const char* kTerminateIfThrowing = "__kiln_terminate_if_throwing";

struct ControlFlow {
  std::set<std::string> waiting_imports;
  // Whether they wait by Binaryen's transform, and not by JSPI.
  bool unwinds = false;
  bool strips_exceptions = false;

  [[nodiscard]] bool can_wait() const { return !waiting_imports.empty(); }
};

// Whether the link may come to that, and so must keep names and features for the decision.
bool may_strip_exceptions(const Config& config);

// Refuses a program that cannot do without what its settings rule out.
ControlFlow plan_control_flow(const Config& config, const UserCode& user, const WasmModule& wasm,
                              const LinkInputs& inputs, const Strings& system_libraries);

}  // namespace kiln
