#include "link/object_scan.h"

#include <functional>

#include "llvm/Demangle/Demangle.h"
#include "llvm/Object/IRObjectFile.h"
#include "llvm/Object/Wasm.h"
#include "support/archives.h"

namespace kiln {
namespace {

using llvm::object::WasmObjectFile;
using Visitor = std::function<void(const std::string& name, llvm::MemoryBufferRef bytes)>;

void visit_objects(const LinkInputs& inputs, const Visitor& visit) {
  for (const std::string& file : inputs.files()) {
    const auto renamed = inputs.display_names.find(file);
    const std::string name = renamed == inputs.display_names.end() ? file : renamed->second;
    for_each_object(file, [&](std::string_view member, std::string_view bytes) {
      visit(member.empty() ? name : format("{}({})", name, member), {bytes, file});
    });
  }
}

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
  return function == object.functions().end() ? "" : readable_name(function->SymbolName);
}

using Found = std::function<void(const std::string& symbol, const std::string& function)>;

void scan_wasm(const WasmObjectFile& object, const std::set<std::string>& names,
               const Found& found) {
  std::map<uint32_t, std::string> wanted;
  uint32_t index = 0;
  for (const llvm::object::SymbolRef& reference : object.symbols()) {
    const llvm::object::WasmSymbol& symbol = object.getWasmSymbol(reference);
    if (!symbol.isBindingLocal() && names.contains(readable_name(symbol.Info.Name))) {
      wanted[index] = readable_name(symbol.Info.Name);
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
    const std::string name = readable_name(symbol.getName());
    if (symbol.isUndefined() && names.contains(name)) found(name, "");
  }
}

// Nothing for what the linker can use, and for an archive's member that is no object at all.
std::optional<Diagnostic> describe_foreign(const std::string& name, llvm::MemoryBufferRef bytes,
                                           bool is_member) {
  const llvm::file_magic magic = llvm::identify_magic(bytes.getBuffer());
  if (magic == llvm::file_magic::wasm_object || magic == llvm::file_magic::bitcode) return {};
  if (const auto native =
          llvm::expectedToOptional(llvm::object::ObjectFile::createObjectFile(bytes))) {
    return Diagnostic{.message = format("{} is {} code, not WebAssembly", name,
                                        llvm::Triple::getArchTypeName((*native)->getArch())),
                      .notes = {"it was probably built by the host's compiler"},
                      .fix = "build it again with emcc, through emcmake, emconfigure or emmake"};
  }
  if (is_member) return {};
  return Diagnostic{format("{} is {}", name,
                           bytes.getBufferSize() == 0
                               ? "empty"
                               : "neither an object, an archive nor a source with a known suffix")};
}

}  // namespace

std::string readable_name(std::string_view symbol) {
  if (symbol == "__original_main" || symbol == "__main_argc_argv") return "main";
  return llvm::demangle(symbol);
}

std::vector<Diagnostic> describe_foreign_inputs(const LinkInputs& inputs) {
  std::vector<Diagnostic> diagnostics;
  std::set<std::string> described;
  visit_objects(inputs, [&](const std::string& name, llvm::MemoryBufferRef bytes) {
    const std::string file = bytes.getBufferIdentifier().str();
    if (described.contains(file)) return;
    if (std::optional<Diagnostic> diagnostic = describe_foreign(name, bytes, name != file)) {
      described.insert(file);
      diagnostics.push_back(*diagnostic);
    }
  });
  return diagnostics;
}

std::map<std::string, std::set<std::string>> find_references(const LinkInputs& inputs,
                                                             const std::set<std::string>& names) {
  std::map<std::string, std::set<std::string>> references;
  visit_objects(inputs, [&](const std::string& file, llvm::MemoryBufferRef bytes) {
    const Found found = [&](const std::string& symbol, const std::string& function) {
      references[symbol].insert(function.empty() ? file : format("{} in {}", function, file));
    };
    if (const auto object = as_wasm(bytes)) {
      scan_wasm(*object, names, found);
    } else {
      scan_bitcode(bytes, names, found);
    }
  });
  return references;
}

std::set<std::string> find_definitions(const LinkInputs& inputs) {
  std::set<std::string> names;
  visit_objects(inputs, [&](const std::string&, llvm::MemoryBufferRef bytes) {
    if (const auto object = as_wasm(bytes)) {
      for (const llvm::object::SymbolRef& reference : object->symbols()) {
        const llvm::object::WasmSymbol& symbol = object->getWasmSymbol(reference);
        if (symbol.isDefined() && !symbol.isBindingLocal()) names.insert(symbol.Info.Name.str());
      }
    } else if (const auto file = llvm::expectedToOptional(llvm::object::readIRSymtab(bytes))) {
      for (const auto& symbol : file->TheReader.symbols()) {
        if (!symbol.isUndefined() && symbol.isGlobal()) names.insert(symbol.getName().str());
      }
    }
  });
  return names;
}

Strings find_feature_users(const LinkInputs& inputs, const std::string& feature) {
  Strings users;
  visit_objects(inputs, [&](const std::string& file, llvm::MemoryBufferRef bytes) {
    const auto object = as_wasm(bytes);
    if (!object) return;
    for (const llvm::wasm::WasmFeatureEntry& entry : object->getTargetFeatures()) {
      if (entry.Name == feature && entry.Prefix == llvm::wasm::WASM_FEATURE_PREFIX_USED) {
        users.push_back(file);
      }
    }
  });
  return users;
}

}  // namespace kiln
