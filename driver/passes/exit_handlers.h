// Repairs the one kind of exit handler that Clang gets wrong for wasm.
#pragma once

namespace llvm {
class PassBuilder;
}

namespace kiln {

// For `static const T& x = T();` Clang registers T's destructor itself, which returns `this`.
// Calling it as a function that returns nothing would trap, so the pass puts an adapter in between.
void add_exit_handler_pass(llvm::PassBuilder& builder);

}  // namespace kiln
