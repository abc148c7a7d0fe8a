#include "headers/cache_entry.h"

#include "clang/Basic/TargetOptions.h"
#include "clang/Frontend/CompilerInvocation.h"
#include "compile/clang.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/xxhash.h"
#include "support/installation.h"
#include "support/process.h"

namespace kiln {
namespace {

// These make no difference to how the standard headers parse.
void forget_tolerated(clang::LangOptions& options) {
  options.LangStd = clang::LangStandard::lang_gnucxx17;
  options.GNUMode = true;
  options.GNUKeywords = true;
  options.Trigraphs = false;
  options.POSIXThreads = false;
  options.Deprecated = true;
  options.setValueVisibilityMode(clang::HiddenVisibility);
  options.setTypeVisibilityMode(clang::HiddenVisibility);
  options.InlineVisibilityHidden = false;
  options.setStackProtector(clang::LangOptions::SSPOff);
  options.IgnoreExceptions = false;
  options.MacroPrefixMap.clear();
}

std::string standard_year(const clang::LangOptions& options) {
  const llvm::StringRef name =
      clang::LangStandard::getLangStandardForKind(options.LangStd).getName();
  return name.rsplit('+').second.str();
}

}  // namespace

std::shared_ptr<clang::CompilerInvocation> parse_step(const Strings& step) {
  clang::DiagnosticOptions options;
  clang::IgnoringDiagConsumer silence;
  clang::DiagnosticsEngine diagnostics(clang::DiagnosticIDs::create(), options, &silence, false);
  const std::vector<const char*> argv = as_argv(step);
  auto invocation = std::make_shared<clang::CompilerInvocation>();
  const bool valid = clang::CompilerInvocation::CreateFromArgs(
      *invocation, llvm::ArrayRef(argv).drop_front(), diagnostics);
  return valid ? invocation : nullptr;
}

CacheEntry cache_entry(const clang::CompilerInvocation& invocation) {
  // Clang spells the options out itself, so one that we have never heard of counts too.
  const std::shared_ptr<clang::CompilerInvocation> dialect =
      parse_step({"clang", "-cc1", "-triple", invocation.getTargetOpts().Triple, "-x", "c++"});
  dialect->getLangOpts() = invocation.getLangOpts();
  forget_tolerated(dialect->getLangOpts());
  const uint64_t hash =
      llvm::xxh3_64bits(clang_version() + quote_command_line(dialect->getCC1CommandLine()));
  const std::string stem =
      root_folder() / "cache/headers" /
      format("c++{}-{}", standard_year(invocation.getLangOpts()), llvm::utohexstr(hash, true));
  return {.module = stem + ".pcm", .index = stem + ".index"};
}

Strings module_flags() {
  return {"-fmodules", "-fmodules-local-submodule-visibility", "-fno-implicit-modules"};
}

}  // namespace kiln
