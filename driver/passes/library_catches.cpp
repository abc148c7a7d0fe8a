#include "passes/library_catches.h"

#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/Module.h"
#include "llvm/Passes/PassBuilder.h"

namespace kiln {
namespace {

// Of a mangled name. Z opens a local name, as of a lambda, and N with its qualifiers a nested one.
bool is_in_std(llvm::StringRef name) {
  return name.consume_front("_Z") && name.ltrim("ZNrVKRO").starts_with("St");
}

llvm::Function* make_forwarder(llvm::Function& target) {
  llvm::Module& module = *target.getParent();
  if (llvm::Function* known = module.getFunction(kBeginLibraryCatch)) return known;
  llvm::Function* forwarder = llvm::Function::createWithDefaultAttr(
      target.getFunctionType(), llvm::Function::LinkOnceAnyLinkage, 0,
      llvm::StringRef(kBeginLibraryCatch), &module);
  forwarder->setVisibility(llvm::Function::HiddenVisibility);
  forwarder->addFnAttr(llvm::Attribute::NoInline);
  forwarder->setDoesNotThrow();
  llvm::IRBuilder<> builder(llvm::BasicBlock::Create(module.getContext(), "", forwarder));
  builder.CreateRet(builder.CreateCall(&target, {forwarder->getArg(0)}));
  return forwarder;
}

struct MarkLibraryCatches : llvm::PassInfoMixin<MarkLibraryCatches> {
  static bool isRequired() { return true; }

  static llvm::PreservedAnalyses run(llvm::Module& module, llvm::ModuleAnalysisManager&) {
    llvm::Function* begin = module.getFunction(kBeginCatch);
    if (begin == nullptr || begin->arg_size() != 1) return llvm::PreservedAnalyses::all();
    bool changed = false;
    for (llvm::User* user : llvm::to_vector(begin->users())) {
      auto* call = llvm::dyn_cast<llvm::CallBase>(user);
      if (call == nullptr || call->getCalledFunction() != begin) continue;
      if (!is_in_std(call->getFunction()->getName())) continue;
      call->setCalledFunction(make_forwarder(*begin));
      changed = true;
    }
    return changed ? llvm::PreservedAnalyses::none() : llvm::PreservedAnalyses::all();
  }
};

}  // namespace

void add_library_catch_pass(llvm::PassBuilder& builder) {
  builder.registerPipelineStartEPCallback(
      [](llvm::ModulePassManager& passes, llvm::OptimizationLevel) {
        passes.addPass(MarkLibraryCatches());
      });
}

}  // namespace kiln
