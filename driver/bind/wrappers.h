// Writes the JavaScript side of an API: a function of its own for each C++ one, which engines
// optimise far better than a shared one.
#pragma once

#include "bind/thunks.h"

namespace kiln {

// Statements that put the API on `Module`, and add the exports that they call to `thunks`. They
// expect `bind` and for each export a constant that says whether it is inert.
std::string write_wrappers(const Api& api, Thunks& thunks);

inline std::string inert_constant(size_t thunk) { return format("INERT_{}", thunk); }

}  // namespace kiln
