#include "commands/commands.h"
#include "compile/clang.h"
#include "headers/prebuild.h"
#include "libraries/compile_commands.h"
#include "libraries/system_libraries.h"
#include "llvm/Support/raw_ostream.h"
#include "options/reference.h"
#include "support/diagnostics.h"
#include "support/process.h"
#include "support/stack.h"

namespace kiln {

int kiln_command(const Strings& command_line) {
  const std::string action = command_line.size() > 1 ? command_line[1] : "";
  // So that the steps that -v and -### print can be run as they stand.
  if (action == "-cc1" || action == "-cc1as") {
    raise_stack_limit();
    return run_clang_step(command_line);
  }
  if (action == "build-libraries") {
    const DeferredInterrupts deferred;
    install_default_libraries();
  } else if (action == "cache-headers") {
    const DeferredInterrupts deferred;
    prebuild_headers({command_line.begin() + 2, command_line.end()});
  } else if (action == "compile-commands") {
    llvm::outs() << library_compile_commands();
  } else if (action == "settings-reference") {
    llvm::outs() << reference_page();
  } else {
    fail({.message =
              "expected build-libraries, cache-headers, compile-commands or settings-reference",
          .fix = "to compile, run this program by its name emcc or em++"});
  }
  return 0;
}

}  // namespace kiln
