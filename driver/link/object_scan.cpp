#include "link/object_scan.h"

#include <functional>

#include "debug/functions.h"
#include "llvm/Object/IRObjectFile.h"
#include "llvm/Object/Wasm.h"
#include "support/archives.h"

namespace kiln {
namespace {

using llvm::object::WasmObjectFile;

// Null for anything else.
std::unique_ptr<WasmObjectFile> as_wasm(llvm::MemoryBufferRef bytes) {
  return llvm::expectedToOptional(llvm::object::ObjectFile::createWasmObjectFile(bytes))
      .value_or(nullptr);
}

// Empty outside the code section.
std::string function_at(const WasmObjectFile& object, const llvm::object::WasmSection& section,
                        uint64_t offset) {
  if (section.Type != llvm::wasm::WASM_SEC_CODE) return {};
  const auto* function = llvm::partition_point(object.functions(), [&](const auto& candidate) {
    return candidate.CodeSectionOffset + candidate.Size <= offset;
  });
  return function == object.functions().end() ? "" : source_name(function->SymbolName);
}

using Found = std::function<void(const std::string& symbol, const std::string& function)>;

void scan_wasm(const WasmObjectFile& object, const std::set<std::string>& names,
               const Found& found) {
  std::map<uint32_t, std::string> wanted;
  uint32_t index = 0;
  for (const llvm::object::SymbolRef& reference : object.symbols()) {
    const llvm::object::WasmSymbol& symbol = object.getWasmSymbol(reference);
    if (!symbol.isBindingLocal() && names.contains(source_name(symbol.Info.Name))) {
      wanted[index] = source_name(symbol.Info.Name);
    }
    ++index;
  }
  for (const llvm::object::SectionRef& reference : object.sections()) {
    const llvm::object::WasmSection& section = object.getWasmSection(reference);
    if (section.Type == llvm::wasm::WASM_SEC_CUSTOM) continue;
    for (const llvm::wasm::WasmRelocation& relocation : section.Relocations) {
      const auto symbol = wanted.find(relocation.Index);
      if (symbol == wanted.end() || relocation.Type == llvm::wasm::R_WASM_TYPE_INDEX_LEB) continue;
      found(symbol->second, function_at(object, section, relocation.Offset));
    }
  }
}

void scan_bitcode(llvm::MemoryBufferRef bytes, const std::set<std::string>& names,
                  const Found& found) {
  const auto file = llvm::expectedToOptional(llvm::object::readIRSymtab(bytes));
  if (!file) return;
  for (const auto& symbol : file->TheReader.symbols()) {
    const std::string name = source_name(symbol.getName());
    if (symbol.isUndefined() && names.contains(name)) found(name, "");
  }
}

}  // namespace

void visit_objects(const LinkInputs& inputs, const std::function<void(const ObjectInput&)>& visit) {
  for (const std::string& file : inputs.files()) {
    const std::string name = inputs.display_name(file);
    for_each_object(file, [&](std::string_view member, std::string_view bytes) {
      visit({file, member, member.empty() ? name : format("{}({})", name, member), bytes});
    });
  }
}

std::map<std::string, std::set<std::string>> find_references(const LinkInputs& inputs,
                                                             const std::set<std::string>& names) {
  std::map<std::string, std::set<std::string>> references;
  visit_objects(inputs, [&](const ObjectInput& input) {
    const Found found = [&](const std::string& symbol, const std::string& function) {
      references[symbol].insert(function.empty() ? input.name
                                                 : format("{} in {}", function, input.name));
    };
    if (const auto object = as_wasm(input.buffer())) {
      scan_wasm(*object, names, found);
    } else {
      scan_bitcode(input.buffer(), names, found);
    }
  });
  return references;
}

std::set<std::string> find_definitions(const LinkInputs& inputs) {
  std::set<std::string> names;
  visit_objects(inputs, [&](const ObjectInput& input) {
    if (const auto object = as_wasm(input.buffer())) {
      for (const llvm::object::SymbolRef& reference : object->symbols()) {
        const llvm::object::WasmSymbol& symbol = object->getWasmSymbol(reference);
        if (symbol.isDefined() && !symbol.isBindingLocal()) names.insert(symbol.Info.Name.str());
      }
    } else if (const auto file =
                   llvm::expectedToOptional(llvm::object::readIRSymtab(input.buffer()))) {
      for (const auto& symbol : file->TheReader.symbols()) {
        if (!symbol.isUndefined() && symbol.isGlobal()) names.insert(symbol.getName().str());
      }
    }
  });
  return names;
}

Strings find_feature_users(const LinkInputs& inputs, const std::string& feature) {
  Strings users;
  visit_objects(inputs, [&](const ObjectInput& input) {
    const auto object = as_wasm(input.buffer());
    if (!object) return;
    for (const llvm::wasm::WasmFeatureEntry& entry : object->getTargetFeatures()) {
      if (entry.Name == feature && entry.Prefix == llvm::wasm::WASM_FEATURE_PREFIX_USED) {
        users.push_back(input.name);
      }
    }
  });
  return users;
}

}  // namespace kiln
