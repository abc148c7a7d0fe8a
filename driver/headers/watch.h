// Watches a compile that uses the header cache for anything that could make the module mean
// something other than the headers' text.
#pragma once

#include <memory>

#include "clang/AST/ASTConsumer.h"
#include "clang/Frontend/CompilerInstance.h"
#include "headers/header_index.h"

namespace kiln {

// Ends the attempt, which is a process of its own; the compile then starts again from the text.
[[noreturn]] void give_up(const llvm::Twine& reason);

// Whether this is in one of Kiln's headers, which agree with the module by construction.
bool is_in_own_header(clang::SourceLocation location, const clang::SourceManager& sources,
                      const HeaderIndex& index);

// Predefined macros, and include folders that hide one of the module's headers.
void check_environment(clang::Preprocessor& preprocessor, const HeaderIndex& index);

// Macros and pragmas that come before an #include. Also completes the dependency file.
void watch_preprocessor(clang::Preprocessor& preprocessor, const HeaderIndex& index);

// Errors, and messages that point into the module, which Clang would word differently.
void watch_diagnostics(clang::DiagnosticsEngine& diagnostics);

// Declarations that a header would have seen, or that meet a part of the module not yet included.
std::unique_ptr<clang::ASTConsumer> watch_declarations(clang::CompilerInstance& compiler,
                                                       const HeaderIndex& index);

}  // namespace kiln
