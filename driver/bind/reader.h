// Walks what the headers declare, and describes whatever can be bound.
#pragma once

#include "bind/crossings.h"

namespace kiln {

// What the source that includes the headers puts before a macro's name, to have its value.
inline constexpr llvm::StringRef kMacroPrefix = "kiln_macro_";

// `declarations` are the top-level ones of the headers themselves.
Api read_api(const clang::ASTContext& context, const Oracle& oracle,
             const std::vector<const clang::Decl*>& declarations);

}  // namespace kiln
