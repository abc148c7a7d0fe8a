// Which imports may wait, and which functions can come to call one.
#pragma once

#include <set>
#include <string>
#include <vector>

#include "glue/program.h"
#include "link/signatures.h"

namespace kiln {

// Refuses one that always waits, if no setting lets it.
std::set<std::string> find_waiting_imports(const Config& config, const UserCode& user,
                                           const WasmModule& wasm);

// By function index. An indirect call counts if a function of its type that may wait has a pointer.
std::vector<bool> find_waiting_functions(const Program& program);

// The imports that may wait, and the functions that JavaScript must be ready to see wait.
Signatures find_waiting_signatures(const Program& program);

// Whether calls of this export always return a promise.
bool is_async_export(const Config& config, const std::string& name);

}  // namespace kiln
