#include "link/control_flow.h"

#include "blocking/settings.h"
#include "blocking/waits.h"
#include "fallback/settings.h"
#include "link/catches.h"
#include "link/object_scan.h"
#include "support/diagnostics.h"

namespace kiln {
namespace {

[[noreturn]] void refuse_catches(const Config& config, const Catches& catches) {
  const char* alternative = catches.of_longjmp.empty()
                                ? "compile that code with -sDISABLE_EXCEPTION_CATCHING=1, so that "
                                  "any throw stops the program"
                                : "build that code without setjmp";
  fail({.message = format("the JavaScript fallback ({}) has neither catch nor setjmp",
                          config.options.origin("WASM")),
        .notes = catches.describe(),
        .fix = format("link to wasm alone with -sWASM=1, or {}", alternative)});
}

// Binaryen translates tail calls no better than exceptions. Empty if there are none.
std::string describe_tail_calls(const WasmModule& wasm, const LinkInputs& inputs) {
  if (!wasm.uses_feature("tail-call")) return {};
  const Strings users = find_feature_users(inputs, "tail-call");
  return (users.empty() ? "some code" : users.front()) + " was compiled with -mtail-call";
}

}  // namespace

bool may_strip_exceptions(const Config& config) {
  return has_fallback(config) || prefers_unwinding(config);
}

ControlFlow plan_control_flow(const Config& config, const UserCode& user, const WasmModule& wasm,
                              const LinkInputs& inputs, const Strings& system_libraries) {
  ControlFlow flow{.waiting_imports = find_waiting_imports(config, user, wasm)};
  const bool would_unwind = flow.can_wait() && prefers_unwinding(config);
  if (!would_unwind && !has_fallback(config)) return flow;

  const Catches catches = find_catches(wasm, inputs, system_libraries);
  const std::string obstacle =
      catches.any() ? catches.describe().front() : describe_tail_calls(wasm, inputs);
  if (obstacle.empty()) {
    flow.unwinds = would_unwind;
    flow.strips_exceptions = true;
  } else if (has_fallback(config)) {
    if (catches.any()) refuse_catches(config, catches);
    fail({.message = "the JavaScript fallback has no tail calls, but " + obstacle,
          .fix = "compile it without that flag"});
  } else if (!config.quiet) {
    inform(format("note: -sASYNCIFY uses JSPI, since {}; the program needs an engine that has it",
                  obstacle));
  }
  return flow;
}

}  // namespace kiln
