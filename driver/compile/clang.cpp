#include "compile/clang.h"

#include <algorithm>
#include <functional>
#include <memory>

#include "clang/Basic/Diagnostic.h"
#include "clang/Basic/DiagnosticOptions.h"
#include "clang/Basic/Version.h"
#include "clang/Driver/Compilation.h"
#include "clang/Driver/Driver.h"
#include "clang/Driver/Job.h"
#include "clang/Frontend/CompilerInvocation.h"
#include "clang/Frontend/TextDiagnosticPrinter.h"
#include "llvm/Support/VirtualFileSystem.h"
#include "support/diagnostics.h"
#include "support/installation.h"
#include "support/process.h"

// Upstream's entry points, which come without a header.
int cc1_main(llvm::ArrayRef<const char*> argv, const char* argv0, void* main_address);
int cc1as_main(llvm::ArrayRef<const char*> argv, const char* argv0, void* main_address);

namespace kiln {
namespace {

constexpr const char* kTriple = "wasm32-unknown-emscripten";

void with_compilation(const Strings& arguments,
                      const std::function<void(const clang::driver::Compilation&)>& use) {
  std::vector<const char*> argv = as_argv(arguments);
  argv.insert(argv.begin(), "clang");
  const std::unique_ptr<clang::DiagnosticOptions> options = clang::CreateAndPopulateDiagOpts(argv);
  clang::TextDiagnosticPrinter printer(llvm::errs(), *options);
  printer.setPrefix(program_name());
  clang::DiagnosticsEngine diagnostics(clang::DiagnosticIDs::create(), *options, &printer, false);
  clang::ProcessWarningOptions(diagnostics, *options, *llvm::vfs::getRealFileSystem(), false);

  clang::driver::Driver driver((root_folder() / "kiln").string(), kTriple, diagnostics);
  const std::unique_ptr<clang::driver::Compilation> compilation(driver.BuildCompilation(argv));
  if (!compilation || compilation->containsError() || diagnostics.hasErrorOccurred()) {
    throw BuildFailed();
  }
  use(*compilation);
}

}  // namespace

Strings target_flags(bool simd, const Path& sysroot) {
  return {format("--target={}", kTriple), "--no-default-config",
          // An assembler source uses none of these.
          "--start-no-unused-arguments", "--sysroot=" + sysroot.string(),
          "-resource-dir=" + (root_folder() / "clang").string(),
          simd ? "-msimd128" : "-mno-simd128", "-fwasm-exceptions", "-mllvm", "-wasm-enable-sjlj",
          // For short copies, a call to our memcpy is faster and smaller than memory.copy.
          "-mno-bulk-memory", "-mno-bulk-memory-opt", "--end-no-unused-arguments"};
}

CompileJob plan_compile(std::string source, const Strings& arguments, ScratchFolder& scratch) {
  CompileJob job{.source = std::move(source)};
  with_compilation(arguments, [&](const clang::driver::Compilation& compilation) {
    for (const clang::driver::Command& command : compilation.getJobs()) {
      Strings step{command.getExecutable()};
      step.insert(step.end(), command.getArguments().begin(), command.getArguments().end());
      if (step.size() < 2 || !step[1].starts_with("-cc1")) {
        fail({format("{} would need the program {}, which is not part of Kiln", job.source,
                     step[0])});
      }
      // Clang's own temporary files go when the compilation does.
      for (const Path temporary : compilation.getTempFiles()) {
        std::ranges::replace(step, temporary.string(), scratch.file(temporary.filename()).string());
      }
      job.steps.push_back(std::move(step));
    }
  });
  return job;
}

void answer_clang_query(const Strings& arguments) {
  with_compilation(arguments, [](const clang::driver::Compilation&) {});
}

int run_clang_step(const Strings& step) {
  const std::vector<const char*> argv = as_argv(step);
  const llvm::ArrayRef<const char*> all(argv);
  return step[1] == "-cc1as" ? cc1as_main(all.drop_front(2), argv[0], nullptr)
                             : cc1_main(all.drop_front(1), argv[0], nullptr);
}

std::string clang_version() { return "clang version " CLANG_VERSION_STRING; }

}  // namespace kiln
