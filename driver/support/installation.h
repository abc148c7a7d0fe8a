// Where Kiln's own files are; docs/architecture.md has the layout.
#pragma once

#include "support/files.h"

namespace kiln {

// The folder that holds the running program.
const Path& root_folder();

inline Path sysroot_folder() { return root_folder() / "cache/sysroot"; }
inline Path tool_path(const char* name) { return root_folder() / "tools" / name; }

// Where what is built on first use goes: EM_CACHE, or kiln in the user's cache folder.
Path user_cache_folder();

}  // namespace kiln
