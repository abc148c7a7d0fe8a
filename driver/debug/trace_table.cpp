#include "debug/trace_table.h"

#include "glue/quoting.h"
#include "link/wasm_sections.h"
#include "llvm/ADT/StringExtras.h"

namespace kiln {
namespace {

void add_numbers(std::string& list, std::initializer_list<int64_t> numbers) {
  for (const int64_t number : numbers) {
    if (!list.empty()) list += ',';
    list += std::to_string(number);
  }
}

std::string encode_rows(const LineTable& table, const WasmFunction& function) {
  std::string list;
  LineRow last{.start = function.start};
  for (const LineRow& row : table.rows_of(function)) {
    if (row.place.file == last.place.file && row.place.line == last.place.line) continue;
    add_numbers(list, {row.start - last.start, int64_t{row.place.file} - last.place.file,
                       int64_t{row.place.line} - last.place.line});
    last = row;
  }
  return list;
}

std::string encode_calls(const LineTable& table, const WasmFunction& function) {
  std::string list;
  for (const InlinedCall& call : table.calls_of(function)) {
    add_numbers(list, {call.start - function.start, call.end - function.start, call.name,
                       call.caller.file, call.caller.line});
  }
  return list;
}

std::string encode_strings(const StringPool& pool) {
  return llvm::join(llvm::map_range(pool.strings(), string_literal), ",");
}

}  // namespace

std::string trace_section(LineTable& table, std::span<const WasmFunction> functions,
                          uint32_t code_start) {
  std::string lines;
  for (const WasmFunction& function : functions) {
    std::string head;
    add_numbers(head, {code_start + function.start, code_start + function.end,
                       table.names.add(function.name)});
    lines += "\n[" + head + ",[" + encode_rows(table, function) + "],[" +
             encode_calls(table, function) + "]]";
  }
  // By this name, the tools that strip DWARF strip it too.
  return custom_section(".debug_kiln", "[[" + encode_strings(table.files) + "],[" +
                                           encode_strings(table.names) + "]]" + lines);
}

}  // namespace kiln
