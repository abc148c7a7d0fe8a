// Looks through the user's objects for whatever an error message should blame.
#pragma once

#include <functional>
#include <map>
#include <set>
#include <string>

#include "link/inputs.h"
#include "llvm/Support/MemoryBufferRef.h"

namespace kiln {

struct ObjectInput {
  std::string file;
  // Empty unless the file is an archive.
  std::string_view member;
  // What to call it in messages.
  std::string name;
  std::string_view bytes;

  [[nodiscard]] llvm::MemoryBufferRef buffer() const { return {bytes, file}; }
};

void visit_objects(const LinkInputs& inputs, const std::function<void(const ObjectInput&)>& visit);

// For each demangled name, who refers to it: "main in a.c", or the file alone where it is bitcode
// or the reference is in data.
std::map<std::string, std::set<std::string>> find_references(const LinkInputs& inputs,
                                                             const std::set<std::string>& names);

// The symbols that the objects define for others.
std::set<std::string> find_definitions(const LinkInputs& inputs);

// The objects that were compiled with a wasm feature, such as "simd128".
Strings find_feature_users(const LinkInputs& inputs, const std::string& feature);

}  // namespace kiln
