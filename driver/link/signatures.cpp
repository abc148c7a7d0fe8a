#include "link/signatures.h"

#include "link/wasm_sections.h"

namespace kiln {
namespace {

char letter_of(llvm::wasm::ValType type) {
  using enum llvm::wasm::ValType;
  static const std::map<llvm::wasm::ValType, char> kLetters{
      {I32, 'i'}, {I64, 'j'}, {F32, 'f'}, {F64, 'd'}, {EXTERNREF, 'e'}};
  const auto found = kLetters.find(type);
  return found == kLetters.end() ? 'x' : found->second;
}

}  // namespace

std::string spell_signature(const llvm::wasm::WasmSignature& type) {
  std::string letters(1, type.Returns.empty() ? 'v' : letter_of(type.Returns.front()));
  for (const llvm::wasm::ValType parameter : type.Params) letters += letter_of(parameter);
  return letters;
}

Strings function_signatures(const llvm::object::WasmObjectFile& file) {
  Strings signatures;
  for (const uint32_t type : function_types(file)) {
    signatures.push_back(spell_signature(file.types()[type]));
  }
  return signatures;
}

std::map<uint32_t, uint32_t> table_entries(const llvm::object::WasmObjectFile& file) {
  std::map<uint32_t, uint32_t> entries;
  for (const llvm::wasm::WasmElemSegment& segment : file.elements()) {
    const llvm::wasm::WasmInitExpr& offset = segment.Offset;
    if (offset.Extended || offset.Inst.Opcode != llvm::wasm::WASM_OPCODE_I32_CONST) continue;
    uint32_t pointer = offset.Inst.Value.Int32;
    for (const uint32_t function : segment.Functions) entries[pointer++] = function;
  }
  return entries;
}

Signatures find_signatures(const llvm::object::WasmObjectFile& file, FunctionFilter is_wanted) {
  const Strings all = function_signatures(file);
  const auto wants = [&](uint32_t index) { return is_wanted(index, all[index]); };
  Signatures found;
  uint32_t index = 0;
  for (const llvm::wasm::WasmImport& entry : file.imports()) {
    if (entry.Kind != llvm::wasm::WASM_EXTERNAL_FUNCTION) continue;
    if (wants(index)) found.imports[entry.Field.str()] = all[index];
    ++index;
  }
  for (const llvm::wasm::WasmExport& entry : file.exports()) {
    if (entry.Kind == llvm::wasm::WASM_EXTERNAL_FUNCTION && wants(entry.Index)) {
      found.exports[entry.Name.str()] = all[entry.Index];
    }
  }
  for (const auto& [pointer, function] : table_entries(file)) {
    if (wants(function)) found.pointers_by_signature[all[function]].push_back(pointer);
  }
  return found;
}

}  // namespace kiln
