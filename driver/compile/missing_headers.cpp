// Says so when a header is missing because Kiln lacks its feature. A header that only held an
// #error would fool __has_include and CMake's find_path.
#include "clang/AST/ASTConsumer.h"
#include "clang/Frontend/CompilerInstance.h"
#include "clang/Frontend/FrontendPluginRegistry.h"
#include "clang/Lex/Preprocessor.h"
#include "options/unsupported.h"

namespace kiln {
namespace {

class MissingHeaders : public clang::PPCallbacks {
  void InclusionDirective(clang::SourceLocation, const clang::Token&, llvm::StringRef name, bool,
                          clang::CharSourceRange, clang::OptionalFileEntryRef file, llvm::StringRef,
                          llvm::StringRef, const clang::Module*, bool,
                          clang::SrcMgr::CharacteristicKind) override {
    if (file) return;
    if (const auto error = explain_unsupported(Request::Header, name)) report_error(*error);
  }
};

class MissingHeadersPlugin : public clang::PluginASTAction {
  ActionType getActionType() override { return AddBeforeMainAction; }
  bool ParseArgs(const clang::CompilerInstance&, const Strings&) override { return true; }

  std::unique_ptr<clang::ASTConsumer> CreateASTConsumer(clang::CompilerInstance& compiler,
                                                        llvm::StringRef) override {
    compiler.getPreprocessor().addPPCallbacks(std::make_unique<MissingHeaders>());
    return std::make_unique<clang::ASTConsumer>();
  }
};

// NOLINTNEXTLINE(bugprone-throwing-static-initialization): this is how Clang finds a plugin.
const clang::FrontendPluginRegistry::Add<MissingHeadersPlugin> kRegistration("missing-headers", "");

}  // namespace
}  // namespace kiln
