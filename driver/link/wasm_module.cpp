#include "link/wasm_module.h"

#include <algorithm>
#include <memory>
#include <utility>

#include "llvm/Object/Wasm.h"
#include "llvm/Support/LEB128.h"
#include "support/expected.h"

namespace kiln {
namespace {

std::unique_ptr<llvm::object::WasmObjectFile> parse(const std::string& bytes) {
  return value_or_fail(llvm::object::ObjectFile::createWasmObjectFile({bytes, "module"}),
                       "cannot read the linked module");
}

std::vector<uint32_t> function_types(const llvm::object::WasmObjectFile& file) {
  std::vector<uint32_t> types;
  for (const llvm::wasm::WasmImport& import : file.imports()) {
    if (import.Kind == llvm::wasm::WASM_EXTERNAL_FUNCTION) types.push_back(import.SigIndex);
  }
  for (const llvm::wasm::WasmFunction& function : file.functions()) {
    types.push_back(function.SigIndex);
  }
  return types;
}

std::string encode_exports(const std::vector<llvm::wasm::WasmExport>& exports) {
  std::string bytes;
  llvm::raw_string_ostream stream(bytes);
  llvm::encodeULEB128(exports.size(), stream);
  for (const llvm::wasm::WasmExport& entry : exports) {
    llvm::encodeULEB128(entry.Name.size(), stream);
    stream << entry.Name << static_cast<char>(entry.Kind);
    llvm::encodeULEB128(entry.Index, stream);
  }
  return bytes;
}

}  // namespace

WasmModule::WasmModule(std::string bytes) : bytes_(std::move(bytes)) {
  const auto file = parse(bytes_);
  for (const llvm::wasm::WasmImport& import : file->imports()) {
    imports_.push_back({import.Module.str(), import.Field.str()});
  }
  const std::vector<uint32_t> types = function_types(*file);
  for (const llvm::wasm::WasmExport& entry : file->exports()) {
    WasmExport exported{.name = entry.Name.str(),
                        .kind = static_cast<WasmExport::Kind>(entry.Kind)};
    if (exported.kind == WasmExport::Kind::Function) {
      const llvm::wasm::WasmSignature& signature = file->types()[types[entry.Index]];
      exported.parameter_count = signature.Params.size();
      exported.returns_value = !signature.Returns.empty();
    }
    exports_.push_back(std::move(exported));
  }
  for (const llvm::wasm::WasmFeatureEntry& feature : file->getTargetFeatures()) {
    if (feature.Prefix == llvm::wasm::WASM_FEATURE_PREFIX_USED) features_.insert(feature.Name);
  }
}

const WasmExport* WasmModule::find_export(std::string_view name) const {
  const auto found = std::ranges::find(exports_, name, &WasmExport::name);
  return found == exports_.end() ? nullptr : &*found;
}

std::string WasmModule::with_only_exports(const std::set<std::string>& names) const {
  const auto file = parse(bytes_);
  std::vector<llvm::wasm::WasmExport> kept(file->exports().begin(), file->exports().end());
  std::erase_if(kept, [&](const auto& entry) { return !names.contains(entry.Name.str()); });
  for (const llvm::object::SectionRef& reference : file->sections()) {
    const llvm::object::WasmSection& section = file->getWasmSection(reference);
    if (section.Type != llvm::wasm::WASM_SEC_EXPORT) continue;
    const std::string_view original = bytes_;
    const std::string contents = encode_exports(kept);
    const size_t end = reinterpret_cast<const char*>(section.Content.end()) - original.data();
    std::string result;
    llvm::raw_string_ostream stream(result);
    // Up to and including the section's id.
    stream << original.substr(0, section.Offset + 1);
    llvm::encodeULEB128(contents.size(), stream);
    stream << contents << original.substr(end);
    return result;
  }
  return bytes_;
}

}  // namespace kiln
