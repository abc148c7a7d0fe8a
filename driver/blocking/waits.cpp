#include "blocking/waits.h"

#include <map>

#include "blocking/settings.h"
#include "link/instructions.h"
#include "link/wasm_sections.h"

namespace kiln {
namespace {

constexpr std::string_view kSleep = "__host_suspend";
constexpr std::string_view kAwait = "__val_await";

// Who calls each function, and who makes an indirect call of each type.
struct Callers {
  std::vector<std::vector<uint32_t>> direct;
  std::map<std::string, std::vector<uint32_t>> indirect;
};

Callers find_callers(const llvm::object::WasmObjectFile& file) {
  Callers callers;
  callers.direct.resize(file.getNumImportedFunctions() + file.functions().size());
  for (const llvm::wasm::WasmFunction& function : file.functions()) {
    for (const Instruction& instruction : instructions_of(function)) {
      if (instruction.is_call()) {
        callers.direct[instruction.operand()].push_back(function.Index);
      } else if (instruction.is_indirect_call()) {
        const std::string signature = spell_signature(file.types()[instruction.operand()]);
        callers.indirect[signature].push_back(function.Index);
      }
    }
  }
  return callers;
}

std::set<uint32_t> functions_with_pointers(const Program& program,
                                           const llvm::object::WasmObjectFile& file) {
  std::set<uint32_t> functions;
  for (const auto& entry : table_entries(file)) functions.insert(entry.second);
  if (!program.can_change_table()) return functions;
  // JavaScript can give any export a pointer.
  for (const llvm::wasm::WasmExport& entry : file.exports()) {
    if (entry.Kind == llvm::wasm::WASM_EXTERNAL_FUNCTION) functions.insert(entry.Index);
  }
  return functions;
}

const Definition* definition_of(const UserCode& user, const std::string& symbol,
                                std::string& variable) {
  // EM_JS names the variable after the symbol, and a library adds an underscore.
  for (const std::string& name : {symbol, "_" + symbol}) {
    const auto found = user.definitions.find(name);
    if (found == user.definitions.end() || found->second.symbol != symbol) continue;
    variable = name;
    return &found->second;
  }
  return nullptr;
}

}  // namespace

std::set<std::string> find_waiting_imports(const Config& config, const UserCode& user,
                                           const WasmModule& wasm) {
  std::set<std::string> names;
  Errors errors;
  for (const WasmImport& entry : wasm.imports()) {
    std::string variable;
    const Definition* definition = definition_of(user, entry.name, variable);
    const Waits waits = definition != nullptr ? definition->waits : Waits::Unknown;
    if (allows_waiting(config)) {
      const auto is_listed = [&](const std::string& name) {
        return is_named_by(config.options, {"ASYNCIFY_IMPORTS", "JSPI_IMPORTS"}, name);
      };
      if (entry.name == kSleep || entry.name == kAwait || waits != Waits::Unknown ||
          is_listed(entry.name) || is_listed(entry.module + "." + entry.name) ||
          (definition != nullptr && llvm::is_contained(user.reach({variable}), "Asyncify"))) {
        names.insert(entry.name);
      }
    } else if (entry.name == kAwait || waits == Waits::Always) {
      errors.add({.message = (entry.name == kAwait ? "val::await" : "EM_ASYNC_JS " + entry.name) +
                             " has to wait for the event loop",
                  .fix = "link with -sASYNCIFY or -sJSPI"});
    }
  }
  errors.stop_if_any();
  return names;
}

std::vector<bool> find_waiting_functions(const Program& program) {
  const auto file = parse_module(program.wasm.bytes());
  const Strings signatures = function_signatures(*file);
  const std::set<uint32_t> have_pointers = functions_with_pointers(program, *file);
  Callers callers = find_callers(*file);

  std::vector<uint32_t> pending;
  uint32_t index = 0;
  for (const llvm::wasm::WasmImport& entry : file->imports()) {
    if (entry.Kind != llvm::wasm::WASM_EXTERNAL_FUNCTION) continue;
    if (program.javascript.flow.waiting_imports.contains(entry.Field.str()))
      pending.push_back(index);
    ++index;
  }
  std::vector<bool> waits(signatures.size());
  while (!pending.empty()) {
    const uint32_t function = pending.back();
    pending.pop_back();
    if (waits[function]) continue;
    waits[function] = true;
    llvm::append_range(pending, callers.direct[function]);
    if (have_pointers.contains(function)) {
      llvm::append_range(pending, std::exchange(callers.indirect[signatures[function]], {}));
    }
  }
  return waits;
}

Signatures find_waiting_signatures(const Program& program) {
  const std::vector<bool> waits = find_waiting_functions(program);
  Signatures found = find_signatures(*parse_module(program.wasm.bytes()),
                                     [&](uint32_t index, const auto&) { return waits[index]; });
  // The glue's own calls, as to malloc or to the exit handlers, need their answers at once.
  std::set<std::string> entries{kConstructors};
  if (program.main != nullptr) entries.insert(program.main->name);
  for (const PublicExport& entry : program.exports) entries.insert(entry.wasm->name);
  for (const std::string& name : program.javascript.bindings.thunk_exports()) entries.insert(name);
  std::erase_if(found.exports, [&](const auto& entry) { return !entries.contains(entry.first); });
  if (!program.reaches("functionAt")) found.pointers_by_signature.clear();
  return found;
}

bool is_async_export(const Config& config, const std::string& name) {
  return config.options.enabled("JSPI") &&
         is_named_by(config.options, {"JSPI_EXPORTS", "ASYNCIFY_EXPORTS"}, name);
}

}  // namespace kiln
