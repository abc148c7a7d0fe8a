// What DWARF says of where each piece of code came from.
#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "debug/functions.h"
#include "llvm/ADT/StringMap.h"
#include "support/text.h"

namespace llvm {
class DWARFContext;
}

namespace kiln {

// Gives each different string a number.
class StringPool {
 public:
  uint32_t add(llvm::StringRef text);
  [[nodiscard]] const Strings& strings() const { return strings_; }

 private:
  Strings strings_;
  llvm::StringMap<uint32_t> numbers_;
};

struct SourcePlace {
  uint32_t file = 0;
  // Both count from 1, and are 0 if unknown.
  uint32_t line = 0;
  uint32_t column = 0;

  bool operator==(const SourcePlace&) const = default;
};

// Holds until the next one.
struct LineRow {
  uint32_t start = 0;
  SourcePlace place;
  // Whether the code that the rows before describe ends here.
  bool is_end = false;
};

struct InlinedCall {
  uint32_t start = 0;
  uint32_t end = 0;
  uint32_t name = 0;
  SourcePlace caller;
  // As in the DWARF, where a call comes before those within it.
  size_t order = 0;
};

struct LineTable {
  StringPool files;
  StringPool names;
  // Both are in the order of their addresses, and calls then in their own.
  std::vector<LineRow> rows;
  std::vector<InlinedCall> calls;

  [[nodiscard]] std::span<const LineRow> rows_of(const WasmFunction& function) const;
  [[nodiscard]] std::span<const InlinedCall> calls_of(const WasmFunction& function) const;
};

// A damaged part is passed over, so that the rest still serves.
std::unique_ptr<llvm::DWARFContext> open_dwarf(const llvm::object::WasmObjectFile& file);

LineTable read_line_table(const llvm::object::WasmObjectFile& file);

}  // namespace kiln
