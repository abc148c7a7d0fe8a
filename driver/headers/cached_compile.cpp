#include "headers/cached_compile.h"

#include <unistd.h>

#include <cstdlib>

#include "clang/Frontend/FrontendPluginRegistry.h"
#include "clang/Lex/HeaderSearch.h"
#include "clang/Lex/Preprocessor.h"
#include "clang/Lex/PreprocessorOptions.h"
#include "compile/clang.h"
#include "headers/cache_entry.h"
#include "headers/watch.h"
#include "support/diagnostics.h"
#include "support/installation.h"
#include "support/process.h"

namespace kiln {
namespace {

constexpr const char* kPluginName = "kiln-header-cache";
constexpr llvm::StringLiteral kReasonMark = "\ngiving up: ";

class WatchPlugin : public clang::PluginASTAction {
  ActionType getActionType() override { return CmdlineBeforeMainAction; }

  bool ParseArgs(const clang::CompilerInstance&, const Strings& arguments) override {
    entry_ = {.module = arguments.at(0), .index = arguments.at(1)};
    return true;
  }

  std::unique_ptr<clang::ASTConsumer> CreateASTConsumer(clang::CompilerInstance& compiler,
                                                        llvm::StringRef) override {
    // The watches outlive the plugin.
    static const std::string text = read_file(entry_.index);
    static const HeaderIndex index = HeaderIndex::parse(text);
    clang::Preprocessor& preprocessor = compiler.getPreprocessor();
    check_environment(preprocessor, index);
    // The module's paths count from this folder, wherever Kiln has been moved since it was built.
    preprocessor.getHeaderSearchInfo()
        .getModuleMap()
        .createModule(kHeaderModuleName, nullptr, false, false)
        ->Directory = compiler.getFileManager().getOptionalDirectoryRef(root_folder().native());
    // As -fmodule-file, but unseen by the dependency file.
    compiler.getFrontendOpts().ModuleFiles.push_back(entry_.module);
    watch_preprocessor(preprocessor, index);
    watch_diagnostics(compiler.getDiagnostics());
    return watch_declarations(compiler, index);
  }

  CacheEntry entry_;
};

// Whether the step can be run twice, and shows nothing of how it read the headers.
bool is_ordinary_compile(const clang::CompilerInvocation& invocation) {
  using namespace clang::frontend;
  const clang::FrontendOptions& frontend = invocation.getFrontendOpts();
  const clang::DependencyOutputOptions& dependencies = invocation.getDependencyOutputOpts();
  const clang::DiagnosticOptions& diagnostics = invocation.getDiagnosticOpts();
  const clang::HeaderSearchOptions& search = invocation.getHeaderSearchOpts();
  return llvm::is_contained({EmitObj, EmitBC, EmitAssembly, EmitLLVM, ParseSyntaxOnly},
                            frontend.ProgramAction) &&
         std::filesystem::is_regular_file(frontend.Inputs.front().getFile().str()) &&
         !llvm::StringRef(frontend.OutputFile).starts_with("/dev/") && frontend.OutputFile != "-" &&
         dependencies.OutputFile != "-" && !dependencies.ShowHeaderIncludes &&
         frontend.ModuleFiles.empty() && frontend.ModuleOutputPath.empty() &&
         !search.ImplicitModuleMaps && search.PrebuiltModuleFiles.empty() &&
         search.PrebuiltModulePaths.empty() && search.VFSOverlayFiles.empty() &&
         invocation.getPreprocessorOpts().ImplicitPCHInclude.empty() &&
         invocation.getCodeGenOpts().MacroDebugInfo == 0 && diagnostics.VerifyDiagnostics == 0 &&
         !llvm::is_contained(diagnostics.Warnings, "system-headers");
}

// Returns why the cache was not used, or nothing if it was.
std::string attempt(Strings step) {
  if (llvm::StringRef(std::getenv("KILN_HEADER_CACHE")) == "0") return "KILN_HEADER_CACHE is 0";
  const std::shared_ptr<clang::CompilerInvocation> invocation = parse_step(step);
  if (!invocation || !is_ordinary_compile(*invocation)) return "this is no ordinary compile";
  const CacheEntry entry = cache_entry(*invocation);
  if (!std::filesystem::exists(entry.index)) return "it has nothing for these language options";

  append(step, module_flags());
  // The cache's name and the watches take the place of Clang's own checks.
  append(step, {"-fno-validate-pch", "-Wno-auto-import", "-Wno-module-import-in-extern-c",
                "-Wno-modules-import-nested-redundant"});
  const std::string argument = format("-plugin-arg-{}", kPluginName);
  append(step, {"-add-plugin", kPluginName, argument, entry.module, argument, entry.index});
  const DeferredInterrupts deferred;
  const TaskResult result = run_task(
      [&] {
        const clang::FrontendPluginRegistry::Add<WatchPlugin> registration(kPluginName, "");
        return run_clang_step(step);
      },
      Stderr::Capture);
  if (!result.failed()) {
    llvm::errs() << result.errors;
    return "";
  }
  const llvm::StringRef reason = llvm::StringRef(result.errors).rsplit(kReasonMark).second;
  return reason.empty() ? "the attempt failed" : reason.str();
}

}  // namespace

void give_up(const llvm::Twine& reason) {
  llvm::errs() << kReasonMark << reason;
  _exit(1);
}

bool compile_with_cached_headers(const Strings& step, bool explain) {
  const auto language = std::ranges::find(step, "-x");
  if (language == step.end() || language[1] != "c++") return false;
  const std::string obstacle = attempt(step);
  if (explain) {
    inform(obstacle.empty() ? "the header cache was used"
                            : "the header cache was not used, because " + obstacle);
  }
  return obstacle.empty();
}

}  // namespace kiln
