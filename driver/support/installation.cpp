#include "support/installation.h"

#include <cstdlib>

#include "llvm/ADT/SmallString.h"
#include "llvm/Support/Path.h"
#include "support/diagnostics.h"

namespace kiln {

const Path& root_folder() {
  static const Path root = std::filesystem::read_symlink("/proc/self/exe").parent_path();
  return root;
}

Path user_cache_folder() {
  const char* chosen = std::getenv("EM_CACHE");
  if (chosen != nullptr && *chosen != '\0') return std::filesystem::absolute(chosen);
  llvm::SmallString<128> folder;
  if (!llvm::sys::path::cache_directory(folder)) {
    fail({.message = "there is no home folder to keep the cache in",
          .fix = "point EM_CACHE at a folder that you can write to"});
  }
  return std::filesystem::absolute(folder.str().str()) / "kiln";
}

}  // namespace kiln
