// Debian's LLVM refers to two optional parts that Kiln leaves out, since every compile would pay
// for loading them: the Z3 solver of the static analyser, and the Polly loop optimiser.
#include "llvm/Plugins/PassPlugin.h"
#include "llvm/Support/ErrorHandling.h"
#include "llvm/Support/SMTAPI.h"
#include "passes/errno_texts.h"
#include "passes/exit_handlers.h"
#include "passes/library_catches.h"
#include "passes/short_copies.h"

llvm::SMTSolverRef llvm::CreateZ3Solver() { llvm::reportFatalUsageError("Kiln has no Z3 solver"); }

void llvm::SMTSolver::dump() const { print(llvm::errs()); }

// Clang asks for this in every compile, so Kiln's own passes take Polly's place.
llvm::PassPluginLibraryInfo getPollyPluginInfo() {
  return {LLVM_PLUGIN_API_VERSION, "Kiln", KILN_VERSION, [](llvm::PassBuilder& builder) {
            kiln::add_errno_text_pass(builder);
            kiln::add_exit_handler_pass(builder);
            kiln::add_library_catch_pass(builder);
            kiln::add_short_copy_pass(builder);
          }};
}
