// Does short copies and fills in place, where a tight loop repeats them.
#pragma once

namespace llvm {
class PassBuilder;
}

namespace kiln {

// An engine saves every live register around a call or a `memory.copy`, which takes longer than
// moving a few bytes. Each site grows by about 150 bytes, so -O1, -Os and -Oz leave them alone.
void add_short_copy_pass(llvm::PassBuilder& builder);

}  // namespace kiln
