#include "commands/commands.h"
#include "llvm/Support/LLVMDriver.h"
#include "support/process.h"

// Upstream's entry points, which come without a header.
int llvm_ar_main(int argc, char** argv, const llvm::ToolContext& context);
int llvm_nm_main(int argc, char** argv, const llvm::ToolContext& context);
int llvm_objcopy_main(int argc, char** argv, const llvm::ToolContext& context);

namespace kiln {
namespace {

// Each tool tells from its own name which of its modes is meant: ar or ranlib, objcopy or strip.
int run_tool(decltype(llvm_ar_main)* tool, const Strings& command_line) {
  std::vector<const char*> argv = as_argv(command_line);
  argv.push_back(nullptr);
  return tool(static_cast<int>(command_line.size()), const_cast<char**>(argv.data()),
              {argv[0], nullptr, false});
}

}  // namespace

int archiver_command(const Strings& command_line) { return run_tool(llvm_ar_main, command_line); }

int symbols_command(const Strings& command_line) { return run_tool(llvm_nm_main, command_line); }

int strip_command(const Strings& command_line) { return run_tool(llvm_objcopy_main, command_line); }

}  // namespace kiln
