// Looks through the user's objects for whatever an error message should blame.
#pragma once

#include <map>
#include <set>
#include <string>

#include "link/inputs.h"
#include "support/diagnostics.h"

namespace kiln {

// A symbol as its source spells it.
std::string readable_name(std::string_view symbol);

// For each demangled name, who refers to it: "main in a.c", or the file alone where it is bitcode
// or the reference is in data.
std::map<std::string, std::set<std::string>> find_references(const LinkInputs& inputs,
                                                             const std::set<std::string>& names);

// An error for each input that holds something other than wasm, saying what that is.
std::vector<Diagnostic> describe_foreign_inputs(const LinkInputs& inputs);

// The symbols that the objects define for others.
std::set<std::string> find_definitions(const LinkInputs& inputs);

// The objects that were compiled with a wasm feature, such as "simd128".
Strings find_feature_users(const LinkInputs& inputs, const std::string& feature);

}  // namespace kiln
