#include "link/wasm_sections.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/LEB128.h"
#include "support/expected.h"

namespace kiln {

std::unique_ptr<llvm::object::WasmObjectFile> parse_module(std::string_view bytes) {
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

std::string edit_sections(std::string_view bytes, llvm::function_ref<void(Section&)> edit) {
  constexpr size_t kHeaderSize = 8;
  std::string result(bytes.substr(0, kHeaderSize));
  for (bytes.remove_prefix(kHeaderSize); !bytes.empty();) {
    Section section{.id = static_cast<uint8_t>(take_number(bytes))};
    section.contents = take_sized(bytes);
    edit(section);
    if (!section.contents) continue;
    result += encode_number(section.id) + encode_number(section.contents->size());
    result += *section.contents;
  }
  return result;
}

std::string encode_number(uint64_t number) {
  uint8_t bytes[10];
  return {bytes, bytes + llvm::encodeULEB128(number, bytes)};
}

std::string encode_sized(std::string_view bytes) {
  return encode_number(bytes.size()).append(bytes);
}

uint64_t take_number(std::string_view& bytes) {
  const llvm::StringRef rest = bytes;
  unsigned length = 0;
  const uint64_t number = llvm::decodeULEB128(rest.bytes_begin(), &length, rest.bytes_end());
  bytes.remove_prefix(length);
  return number;
}

std::string_view take_sized(std::string_view& bytes) {
  const size_t size = take_number(bytes);
  const std::string_view taken = bytes.substr(0, size);
  bytes.remove_prefix(taken.size());
  return taken;
}

std::string custom_section(std::string_view name, std::string_view contents) {
  return encode_number(llvm::wasm::WASM_SEC_CUSTOM) +
         encode_sized(encode_sized(name).append(contents));
}

std::optional<std::string_view> find_custom_section(const llvm::object::WasmObjectFile& file,
                                                    std::string_view name) {
  for (const llvm::object::SectionRef& reference : file.sections()) {
    const llvm::object::WasmSection& section = file.getWasmSection(reference);
    if (section.Name == llvm::StringRef(name)) return llvm::toStringRef(section.Content);
  }
  return std::nullopt;
}

std::string without_custom_sections(std::string_view bytes, std::string_view prefix) {
  return edit_sections(bytes, [&](Section& section) {
    if (section.id != llvm::wasm::WASM_SEC_CUSTOM || !section.contents) return;
    std::string_view contents = *section.contents;
    if (take_sized(contents).starts_with(prefix)) section.contents.reset();
  });
}

uint32_t code_start(const llvm::object::WasmObjectFile& file) {
  for (const llvm::object::SectionRef& reference : file.sections()) {
    const llvm::object::WasmSection& section = file.getWasmSection(reference);
    if (section.Type == llvm::wasm::WASM_SEC_CODE) {
      return section.Content.data() - file.getData().bytes_begin();
    }
  }
  return 0;
}

}  // namespace kiln
