#include <unistd.h>

#include <map>

#include "commands/commands.h"
#include "llvm/Support/ErrorHandling.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/LLVMDriver.h"
#include "support/diagnostics.h"
#include "support/process.h"

// Upstream's entry points, which come without a header.
int llvm_ar_main(int argc, char** argv, const llvm::ToolContext& context);
int llvm_nm_main(int argc, char** argv, const llvm::ToolContext& context);
int llvm_objcopy_main(int argc, char** argv, const llvm::ToolContext& context);

namespace kiln {
namespace {

// By each word that may name a file.
using Identities = std::map<std::string, llvm::sys::fs::UniqueID>;

llvm::sys::fs::UniqueID identity_of(const std::string& word) {
  llvm::sys::fs::UniqueID identity(0, 0);
  return llvm::sys::fs::getUniqueID(word, identity) ? llvm::sys::fs::UniqueID(0, 0) : identity;
}

// The tools put their output in place before they notice that the disk was full, and do not name
// it.
void remove_cut_outputs(void* before, const char* reason, bool /*wants_crash_report*/) {
  std::string message = reason;
  for (const auto& [file, identity] : *static_cast<const Identities*>(before)) {
    if (identity_of(file) == identity || !llvm::sys::fs::is_regular_file(file)) continue;
    unlink(file.c_str());
    message = format("cannot write {}: {}", file, reason);
  }
  report_error({message});
  _exit(1);
}

// Each tool tells from its own name which of its modes is meant: ar or ranlib, objcopy or strip.
int run_tool(decltype(llvm_ar_main)* tool, const Strings& command_line) {
  std::vector<const char*> argv = as_argv(command_line);
  argv.push_back(nullptr);
  Identities before;
  for (const std::string& word : command_line) before.emplace(word, identity_of(word));
  const llvm::ScopedFatalErrorHandler handler(remove_cut_outputs, &before);
  return tool(static_cast<int>(command_line.size()), const_cast<char**>(argv.data()),
              {argv[0], nullptr, false});
}

}  // namespace

int archiver_command(const Strings& command_line) { return run_tool(llvm_ar_main, command_line); }

int symbols_command(const Strings& command_line) { return run_tool(llvm_nm_main, command_line); }

int strip_command(const Strings& command_line) { return run_tool(llvm_objcopy_main, command_line); }

}  // namespace kiln
