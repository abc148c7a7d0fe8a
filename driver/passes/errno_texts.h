// Links printf's `%m` into the programs that use it.
#pragma once

namespace llvm {
class PassBuilder;
}

namespace kiln {

// The texts of the error numbers are as large as all of printf, which only has a weak reference to
// them. This gives a strong one to each object that has `%m` in a string.
void add_errno_text_pass(llvm::PassBuilder& builder);

}  // namespace kiln
