#include "passes/errno_texts.h"

#include "llvm/IR/Constants.h"
#include "llvm/IR/Module.h"
#include "llvm/Passes/PassBuilder.h"
#include "llvm/Transforms/Utils/ModuleUtils.h"

namespace kiln {
namespace {

bool prints_errno(const llvm::GlobalVariable& variable) {
  const auto* array = variable.hasInitializer()
                          ? llvm::dyn_cast<llvm::ConstantDataArray>(variable.getInitializer())
                          : nullptr;
  if (array == nullptr || !array->isString()) return false;
  llvm::StringRef rest = array->getAsString();
  // Beside a year, it is strftime's month.
  if (rest.contains_insensitive("%y")) return false;
  while (!rest.empty()) {
    rest = rest.split('%').second.ltrim("-+ #'0123456789.*$");
    if (rest.starts_with('m')) return true;
    rest.consume_front("%");
  }
  return false;
}

struct LinkErrnoTexts : llvm::PassInfoMixin<LinkErrnoTexts> {
  static bool isRequired() { return true; }

  static llvm::PreservedAnalyses run(llvm::Module& module, llvm::ModuleAnalysisManager&) {
    if (llvm::none_of(module.globals(), prints_errno)) return llvm::PreservedAnalyses::all();
    auto* pointer = llvm::PointerType::getUnqual(module.getContext());
    auto* texts =
        llvm::cast<llvm::Constant>(module.getOrInsertFunction("__errno_text", pointer).getCallee());
    // The linker drops this again, but has loaded the definition by then.
    auto* reference = new llvm::GlobalVariable(
        module, pointer, true, llvm::GlobalValue::InternalLinkage, texts, "__uses_errno_text");
    llvm::appendToCompilerUsed(module, {reference});
    return llvm::PreservedAnalyses::none();
  }
};

}  // namespace

void add_errno_text_pass(llvm::PassBuilder& builder) {
  builder.registerPipelineStartEPCallback(
      [](llvm::ModulePassManager& passes, llvm::OptimizationLevel) {
        passes.addPass(LinkErrnoTexts());
      });
}

}  // namespace kiln
