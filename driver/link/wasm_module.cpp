#include "link/wasm_module.h"

#include <algorithm>
#include <utility>

#include "link/signatures.h"
#include "link/wasm_sections.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/LEB128.h"
#include "threads/shared_memory.h"

namespace kiln {
namespace {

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

llvm::StringRef new_name(llvm::StringRef name, const Renames& renames) {
  const auto found = renames.find(name.str());
  return found == renames.end() ? name : found->second;
}

// `imports` point into `section`, so all that lies between their names can be copied.
std::string rename_imports(llvm::StringRef section, llvm::ArrayRef<llvm::wasm::WasmImport> imports,
                           const Renames& renames) {
  std::string bytes;
  llvm::raw_string_ostream stream(bytes);
  const char* copied = section.begin();
  for (const llvm::wasm::WasmImport& import : imports) {
    const llvm::StringRef name = new_name(import.Field, renames);
    stream << std::string_view(copied, import.Module.end());
    llvm::encodeULEB128(name.size(), stream);
    stream << name;
    copied = import.Field.end();
  }
  stream << std::string_view(copied, section.end());
  return bytes;
}

}  // namespace

WasmModule::WasmModule(std::string bytes) : bytes_(std::move(bytes)) {
  const auto file = parse_module(bytes_);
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
      // The one byte is its `end`.
      exported.is_empty =
          entry.Index >= file->getNumImportedFunctions() &&
          file->functions()[entry.Index - file->getNumImportedFunctions()].Body.size() == 1;
      exported.signature = spell_signature(signature);
    }
    exports_.push_back(std::move(exported));
  }
  for (const llvm::wasm::WasmFeatureEntry& feature : file->getTargetFeatures()) {
    if (feature.Prefix == llvm::wasm::WASM_FEATURE_PREFIX_USED) features_.insert(feature.Name);
  }
}

std::vector<WasmData> WasmModule::data() const {
  const auto file = parse_module(bytes_);
  std::vector<WasmData> segments;
  for (const llvm::object::WasmSegment& segment : file->dataSegments()) {
    const llvm::StringRef content = llvm::toStringRef(segment.Data.Content);
    const bool is_passive =
        (segment.Data.InitFlags & llvm::wasm::WASM_DATA_SEGMENT_IS_PASSIVE) != 0;
    segments.push_back({is_passive ? passive_segment_address(*file, segments.size())
                                   : static_cast<uint32_t>(segment.Data.Offset.Inst.Value.Int32),
                        static_cast<size_t>(content.data() - bytes_.data()), content.size()});
  }
  return segments;
}

const WasmExport* WasmModule::find_export(std::string_view name) const {
  const auto found = std::ranges::find(exports_, name, &WasmExport::name);
  return found == exports_.end() ? nullptr : &*found;
}

std::string WasmModule::with_renames(const Renames& renames) const {
  if (renames.empty()) return bytes_;
  const auto file = parse_module(bytes_);
  std::vector<llvm::wasm::WasmExport> exports(file->exports().begin(), file->exports().end());
  for (llvm::wasm::WasmExport& entry : exports) entry.Name = new_name(entry.Name, renames);
  std::string imports;
  for (const llvm::object::SectionRef& reference : file->sections()) {
    const llvm::object::WasmSection& section = file->getWasmSection(reference);
    if (section.Type == llvm::wasm::WASM_SEC_IMPORT) {
      imports = rename_imports(llvm::toStringRef(section.Content), file->imports(), renames);
    }
  }
  return edit_sections(bytes_, [&](Section& section) {
    if (section.id == llvm::wasm::WASM_SEC_EXPORT) section.contents = encode_exports(exports);
    if (section.id == llvm::wasm::WASM_SEC_IMPORT) section.contents = imports;
  });
}

std::string WasmModule::with_only_exports(const std::set<std::string>& names) const {
  const auto file = parse_module(bytes_);
  std::vector<llvm::wasm::WasmExport> kept(file->exports().begin(), file->exports().end());
  std::erase_if(kept, [&](const auto& entry) { return !names.contains(entry.Name.str()); });
  return edit_sections(bytes_, [&](Section& section) {
    if (section.id == llvm::wasm::WASM_SEC_EXPORT) section.contents = encode_exports(kept);
  });
}

}  // namespace kiln
