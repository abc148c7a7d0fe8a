#include "debug/pointer_casts.h"

#include "link/wasm_sections.h"
#include "support/archives.h"

namespace kiln {
namespace {

using namespace llvm::wasm;  // NOLINT(google-build-using-namespace): the format's constants.

bool object_uses_function_pointers(std::string_view bytes) {
  const auto file =
      llvm::expectedToOptional(llvm::object::ObjectFile::createWasmObjectFile({bytes, ""}));
  // Then it is bitcode, which does not say.
  if (!file) return true;
  return llvm::any_of((*file)->sections(), [](const llvm::object::SectionRef& section) {
    return llvm::any_of(section.relocations(), [](const llvm::object::RelocationRef& relocation) {
      return llvm::is_contained(
          {R_WASM_TABLE_INDEX_SLEB, R_WASM_TABLE_INDEX_I32, R_WASM_TYPE_INDEX_LEB},
          relocation.getType());
    });
  });
}

}  // namespace

bool uses_function_pointers(const Strings& inputs) {
  return llvm::any_of(inputs, [](const std::string& input) {
    bool found = false;
    for_each_object(input, [&](std::string_view /*member*/, std::string_view bytes) {
      found = found || object_uses_function_pointers(bytes);
    });
    return found;
  });
}

}  // namespace kiln
