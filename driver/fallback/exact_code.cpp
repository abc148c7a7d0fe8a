#include "fallback/exact_code.h"

#include <map>

#include "link/instructions.h"
#include "link/wasm_sections.h"
#include "llvm/ADT/StringExtras.h"

namespace kiln {
namespace {

using namespace std::string_view_literals;

struct Conversion {
  const char* function;
  std::string_view instruction;
  // The same, but trapping where that saturates; wasm2js gets it wrong too if it gives an i64.
  std::string_view trapping;
};

constexpr Conversion kConversions[] = {
    {"__kiln_i32_from_f32", "\xfc\x00"sv},
    {"__kiln_u32_from_f32", "\xfc\x01"sv},
    {"__kiln_i32_from_f64", "\xfc\x02"sv},
    {"__kiln_u32_from_f64", "\xfc\x03"sv},
    {"__kiln_i64_from_f32", "\xfc\x04"sv, "\xae"},
    {"__kiln_u64_from_f32", "\xfc\x05"sv, "\xaf"},
    {"__kiln_i64_from_f64", "\xfc\x06"sv, "\xb0"},
    {"__kiln_u64_from_f64", "\xfc\x07"sv, "\xb1"},
    {"__kiln_f32_from_i64", "\xb4"},
    {"__kiln_f32_from_u64", "\xb5"},
};

// As powers of two, for the loads and then the stores from kFirstMemoryAccess on.
constexpr char kAccessSizes[] = {2, 3, 2, 3, 0, 0, 1, 1, 0, 0, 1, 1,
                                 2, 2, 2, 3, 2, 3, 0, 1, 0, 1, 2};

using Replacements = std::map<std::string_view, std::string>;

Replacements find_replacements(const llvm::object::WasmObjectFile& file) {
  Replacements calls;
  for (const llvm::wasm::WasmExport& entry : file.exports()) {
    for (const Conversion& conversion : kConversions) {
      if (entry.Name != conversion.function) continue;
      calls[conversion.instruction] = calls[conversion.trapping] =
          static_cast<char>(kCall) + encode_number(entry.Index);
    }
  }
  return calls;
}

// `code` is the function with its locals.
std::string rewrite(const llvm::wasm::WasmFunction& function, std::string_view code,
                    const Replacements& replacements) {
  std::string result(code.substr(0, code.size() - function.Body.size()));
  for (const Instruction& instruction : instructions_of(function)) {
    const auto found = replacements.find(instruction.bytes);
    const size_t start = result.size();
    result += found == replacements.end() ? instruction.bytes : found->second;
    const size_t access = instruction.opcode() - kFirstMemoryAccess;
    if (access < std::size(kAccessSizes)) result[start + 1] = kAccessSizes[access];
  }
  return result;
}

}  // namespace

Strings conversion_exports() {
  Strings names;
  for (const Conversion& conversion : kConversions) names.emplace_back(conversion.function);
  return names;
}

std::string with_exact_code(const WasmModule& wasm) {
  const auto file = parse_module(wasm.bytes());
  const Replacements replacements = find_replacements(*file);
  std::set<std::string> exports;
  for (const WasmExport& entry : wasm.exports()) exports.insert(entry.name);
  for (const std::string& name : conversion_exports()) exports.erase(name);

  const std::string trimmed = without_custom_sections(wasm.with_only_exports(exports), ".debug");
  return edit_sections(trimmed, [&](Section& section) {
    if (section.id != llvm::wasm::WASM_SEC_CODE || !section.contents) return;
    std::string_view rest = *section.contents;
    std::string code = encode_number(take_number(rest));
    for (const llvm::wasm::WasmFunction& function : file->functions()) {
      code += encode_sized(rewrite(function, take_sized(rest), replacements));
    }
    section.contents = code;
  });
}

}  // namespace kiln
