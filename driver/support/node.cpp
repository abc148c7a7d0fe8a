#include "support/node.h"

#include "llvm/Support/Program.h"
#include "support/diagnostics.h"
#include "support/installation.h"

namespace kiln {

Path node_program() {
  Path built_with = sysroot_folder() / "bin/node";
  if (std::filesystem::exists(built_with)) return built_with;
  const llvm::ErrorOr<std::string> found = llvm::sys::findProgramByName("node");
  if (!found)
    fail({.message = "there is no node on PATH", .fix = "install Node.js 20.16 or newer"});
  return *found;
}

}  // namespace kiln
