#include "passes/exit_handlers.h"

#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/Module.h"
#include "llvm/Passes/PassBuilder.h"

namespace kiln {
namespace {

llvm::Function* discard_result(llvm::Function& handler) {
  llvm::IRBuilder<> builder(handler.getContext());
  llvm::Function* adapter = llvm::Function::createWithDefaultAttr(
      llvm::FunctionType::get(builder.getVoidTy(), {builder.getPtrTy()}, false),
      llvm::Function::InternalLinkage, 0, "__exit_handler", handler.getParent());
  builder.SetInsertPoint(llvm::BasicBlock::Create(handler.getContext(), "", adapter));
  builder.CreateCall(&handler, {adapter->getArg(0)});
  builder.CreateRetVoid();
  return adapter;
}

struct AdaptExitHandlers : llvm::PassInfoMixin<AdaptExitHandlers> {
  static bool isRequired() { return true; }

  static llvm::PreservedAnalyses run(llvm::Module& module, llvm::ModuleAnalysisManager&) {
    bool changed = false;
    for (const char* name : {"__cxa_atexit", "__cxa_thread_atexit"}) {
      llvm::Function* registrar = module.getFunction(name);
      if (registrar == nullptr) continue;
      for (llvm::User* user : registrar->users()) {
        auto* call = llvm::dyn_cast<llvm::CallBase>(user);
        if (call == nullptr || call->arg_empty()) continue;
        auto* handler = llvm::dyn_cast<llvm::Function>(call->getArgOperand(0));
        if (handler == nullptr || !handler->getReturnType()->isPointerTy()) continue;
        if (handler->arg_size() != 1 || !handler->getArg(0)->getType()->isPointerTy()) continue;
        call->setArgOperand(0, discard_result(*handler));
        changed = true;
      }
    }
    return changed ? llvm::PreservedAnalyses::none() : llvm::PreservedAnalyses::all();
  }
};

}  // namespace

void add_exit_handler_pass(llvm::PassBuilder& builder) {
  builder.registerPipelineStartEPCallback(
      [](llvm::ModulePassManager& passes, llvm::OptimizationLevel) {
        passes.addPass(AdaptExitHandlers());
      });
}

}  // namespace kiln
