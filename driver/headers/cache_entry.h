// The header cache: the standard C++ headers, parsed ahead of time into one Clang module for each
// dialect. docs/header-cache.md explains when it is used.
#pragma once

#include <memory>
#include <string>

#include "support/files.h"
#include "support/text.h"

namespace clang {
class CompilerInvocation;
}

namespace kiln {

inline constexpr const char* kHeaderModuleName = "kiln_standard_headers";

struct CacheEntry {
  Path module;
  // A HeaderIndex.
  Path index;
};

// Null for a step that Clang would refuse.
std::shared_ptr<clang::CompilerInvocation> parse_step(const Strings& step);

// Where the headers lie, if anywhere, as parsed with the language options of this compile.
CacheEntry cache_entry(const clang::CompilerInvocation& invocation);

// What both the making and the use of the module add to a step.
Strings module_flags();

}  // namespace kiln
