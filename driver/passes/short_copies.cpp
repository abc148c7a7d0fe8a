#include "passes/short_copies.h"

#include <vector>

#include "llvm/Analysis/LoopInfo.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/Passes/PassBuilder.h"
#include "llvm/Transforms/Utils/BasicBlockUtils.h"

namespace kiln {
namespace {

// Two pieces, one at each end, cover any range of one to two times their size.
constexpr unsigned kSmallestPiece = 4;
constexpr unsigned kLargestPiece = 32;
constexpr unsigned kVectorSize = 16;

llvm::Type* piece_type(llvm::IRBuilder<>& builder, unsigned piece) {
  if (piece < kVectorSize) return builder.getIntNTy(8 * piece);
  return llvm::FixedVectorType::get(builder.getInt8Ty(), piece);
}

// Both pieces are read before either is written, so the ranges may overlap.
void write_two_pieces(llvm::IRBuilder<>& builder, llvm::MemIntrinsic& call, unsigned piece) {
  llvm::Type* type = piece_type(builder, piece);
  llvm::Value* size = call.getLength();
  llvm::Value* last = builder.CreateSub(size, llvm::ConstantInt::get(size->getType(), piece));
  const llvm::Align unaligned;
  llvm::Value* head = nullptr;
  llvm::Value* tail = nullptr;
  if (auto* copy = llvm::dyn_cast<llvm::MemTransferInst>(&call)) {
    llvm::Value* source = copy->getRawSource();
    head = builder.CreateAlignedLoad(type, source, unaligned);
    tail = builder.CreateAlignedLoad(type, builder.CreatePtrAdd(source, last), unaligned);
  } else {
    llvm::Value* byte = llvm::cast<llvm::MemSetInst>(call).getValue();
    head = tail = builder.CreateBitCast(builder.CreateVectorSplat(piece, byte), type);
  }
  builder.CreateAlignedStore(head, call.getRawDest(), unaligned);
  builder.CreateAlignedStore(tail, builder.CreatePtrAdd(call.getRawDest(), last), unaligned);
}

// Splits the builder's block on `condition`. Leaves the builder in the branch where that holds, and
// returns the end of the other.
llvm::Instruction* branch_on(llvm::IRBuilder<>& builder, llvm::Value* condition) {
  llvm::Instruction* if_true = nullptr;
  llvm::Instruction* if_false = nullptr;
  llvm::SplitBlockAndInsertIfThenElse(condition, builder.GetInsertPoint(), &if_true, &if_false);
  builder.SetInsertPoint(if_true);
  return if_false;
}

// Chooses by halves among the pieces from `smallest` to `largest`.
void write_pieces(llvm::IRBuilder<>& builder, llvm::MemIntrinsic& call, unsigned smallest,
                  unsigned largest) {
  if (smallest == largest) {
    write_two_pieces(builder, call, smallest);
    return;
  }
  const unsigned middle = 1U << ((llvm::Log2_32(smallest) + llvm::Log2_32(largest) + 1) / 2);
  llvm::Value* size = call.getLength();
  llvm::Instruction* longer = branch_on(
      builder, builder.CreateICmpULE(size, llvm::ConstantInt::get(size->getType(), middle)));
  write_pieces(builder, call, smallest, middle / 2);
  builder.SetInsertPoint(longer);
  write_pieces(builder, call, middle, largest);
}

void expand(llvm::MemIntrinsic& call) {
  llvm::IRBuilder<> builder(&call);
  llvm::Value* size = call.getLength();
  const auto constant = [&](unsigned value) {
    return llvm::ConstantInt::get(size->getType(), value);
  };
  llvm::Instruction* otherwise =
      branch_on(builder, builder.CreateICmpULE(builder.CreateSub(size, constant(kSmallestPiece)),
                                               constant((2 * kLargestPiece) - kSmallestPiece)));
  write_pieces(builder, call, kSmallestPiece, kLargestPiece);
  call.moveBefore(otherwise->getIterator());
}

// None if the loop makes other calls: it then has little to gain.
std::vector<llvm::MemIntrinsic*> copies_in(const llvm::Loop& loop) {
  std::vector<llvm::MemIntrinsic*> copies;
  for (llvm::BasicBlock* block : loop.blocks()) {
    for (llvm::Instruction& instruction : *block) {
      if (llvm::isa<llvm::CallBase>(instruction) && !llvm::isa<llvm::IntrinsicInst>(instruction)) {
        return {};
      }
      auto* call = llvm::dyn_cast<llvm::MemIntrinsic>(&instruction);
      if (call != nullptr && !call->isVolatile() && !llvm::isa<llvm::Constant>(call->getLength())) {
        copies.push_back(call);
      }
    }
  }
  return copies;
}

struct ExpandShortCopies : llvm::PassInfoMixin<ExpandShortCopies> {
  static llvm::PreservedAnalyses run(llvm::Function& function,
                                     llvm::FunctionAnalysisManager& analyses) {
    const llvm::StringRef features = function.getFnAttribute("target-features").getValueAsString();
    if (function.hasOptSize() || !features.contains("+simd128")) {
      return llvm::PreservedAnalyses::all();
    }
    std::vector<llvm::MemIntrinsic*> calls;
    for (const llvm::Loop* loop :
         analyses.getResult<llvm::LoopAnalysis>(function).getLoopsInPreorder()) {
      if (loop->isInnermost()) llvm::append_range(calls, copies_in(*loop));
    }
    for (llvm::MemIntrinsic* call : calls) expand(*call);
    return calls.empty() ? llvm::PreservedAnalyses::all() : llvm::PreservedAnalyses::none();
  }
};

}  // namespace

void add_short_copy_pass(llvm::PassBuilder& builder) {
  builder.registerOptimizerLastEPCallback(
      [](llvm::ModulePassManager& passes, llvm::OptimizationLevel level, llvm::ThinOrFullLTOPhase) {
        if (level.getSpeedupLevel() < 2) return;
        passes.addPass(llvm::createModuleToFunctionPassAdaptor(ExpandShortCopies()));
      });
}

}  // namespace kiln
