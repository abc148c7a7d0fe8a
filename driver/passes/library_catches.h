// Tells the standard library's `catch` blocks from the user's, even after inlining.
#pragma once

#include <string_view>

namespace llvm {
class PassBuilder;
}

namespace kiln {

// What every `catch` block calls first.
inline constexpr std::string_view kBeginCatch = "__cxa_begin_catch";
// Those in namespace std call it through this. They only clean up, or set a stream's state, so a
// program that has no others can do without exception handling.
inline constexpr std::string_view kBeginLibraryCatch = "__kiln_begin_library_catch";

void add_library_catch_pass(llvm::PassBuilder& builder);

}  // namespace kiln
