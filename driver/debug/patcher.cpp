#include "debug/patcher.h"

#include "support/diagnostics.h"

namespace kiln {
namespace {

using namespace llvm::wasm;  // NOLINT(google-build-using-namespace): the format's constants.
using namespace std::literals;

constexpr char kNop = 0x01;
// No locals, a nop, and the end.
constexpr std::string_view kSlackBody = "\0\x01\x0b"sv;
constexpr std::string_view kEmptyBody = "\0\x0b"sv;

std::string section(uint8_t id, std::string_view contents) {
  return encode_number(id) + encode_sized(contents);
}

// For a list that starts with its length.
std::string with_more_items(std::string_view list, uint32_t count, std::string_view items) {
  const uint64_t total = take_number(list) + count;
  return encode_number(total).append(list).append(items);
}

}  // namespace

std::string slack_object() {
  const std::string one = encode_number(1);
  const std::string zero = encode_number(0);
  const std::string symbol = encode_number(WASM_SYMBOL_TYPE_FUNCTION) +
                             encode_number(WASM_SYMBOL_VISIBILITY_HIDDEN | WASM_SYMBOL_NO_STRIP) +
                             zero + encode_sized("__kiln_slack");
  return "\0asm\x01\0\0\0"s + section(WASM_SEC_TYPE, one + char{WASM_TYPE_FUNC} + zero + zero) +
         section(WASM_SEC_FUNCTION, one + zero) +
         section(WASM_SEC_CODE, one + encode_sized(kSlackBody)) +
         custom_section("linking", encode_number(WasmMetadataVersion) +
                                       section(WASM_SYMBOL_TABLE, one + symbol));
}

Patcher::Patcher(const std::string& bytes) : file_(parse_module(bytes)), patched_(bytes) {}

std::optional<uint32_t> Patcher::exported_function(std::string_view name) const {
  for (const WasmExport& entry : file_->exports()) {
    if (entry.Name == llvm::StringRef(name)) return entry.Index;
  }
  return std::nullopt;
}

void Patcher::replace_with_calls(Replacer replace) {
  for (const llvm::wasm::WasmFunction& function : file_->functions()) {
    for (const Instruction& instruction : instructions_of(function)) {
      const std::optional<uint32_t> callee = replace(function.Index, instruction);
      if (!callee) continue;
      const Opcode opcode = instruction.opcode() == kReturnCallIndirect ? kReturnCall : kCall;
      std::string call = encode_number(opcode) + encode_number(*callee);
      if (call.size() > instruction.bytes.size()) {
        fail({.message = "the linked module's code has no room for the checks",
              .fix = "leave out -Wl,--compress-relocations"});
      }
      call.resize(instruction.bytes.size(), kNop);
      patched_.replace(instruction.bytes.data() - file_->getData().data(), call.size(), call);
    }
  }
}

uint32_t Patcher::add_function(std::string_view name, std::string_view parameters,
                               std::string_view results, std::string_view body) {
  const uint32_t index = file_->getNumImportedFunctions() + file_->functions().size() + added_;
  types_ += char{WASM_TYPE_FUNC} + encode_sized(parameters) + encode_sized(results);
  declarations_ += encode_number(file_->types().size() + added_++);
  code_ += encode_sized(body);
  names_ += encode_number(index) + encode_sized(name);
  return index;
}

std::string Patcher::with_added_code(std::string_view section) const {
  std::string code = with_more_items(section, added_, code_);
  if (code.size() == section.size() + code_.size()) return code;
  std::string_view rest = code;
  for (take_number(rest); !rest.empty();) {
    const size_t start = code.size() - rest.size();
    if (take_sized(rest) != kSlackBody) continue;
    return code.replace(start, encode_sized(kSlackBody).size(), encode_sized(kEmptyBody));
  }
  return code;
}

std::string Patcher::with_added_names(std::string_view contents) const {
  std::string result = encode_sized(take_sized(contents));
  while (!contents.empty()) {
    const uint8_t id = take_number(contents);
    const std::string_view names = take_sized(contents);
    result +=
        section(id, id == WASM_NAMES_FUNCTION ? with_more_items(names, added_, names_) : names);
  }
  return result;
}

std::string Patcher::result() const {
  return edit_sections(patched_, [&](Section& section) {
    if (!section.contents) return;
    std::string& contents = *section.contents;
    if (section.id == WASM_SEC_TYPE) {
      contents = with_more_items(contents, added_, types_);
    } else if (section.id == WASM_SEC_FUNCTION) {
      contents = with_more_items(contents, added_, declarations_);
    } else if (section.id == WASM_SEC_CODE) {
      contents = with_added_code(contents);
    } else if (section.id == WASM_SEC_CUSTOM && contents.starts_with(encode_sized("name"))) {
      contents = with_added_names(contents);
    }
  });
}

}  // namespace kiln
