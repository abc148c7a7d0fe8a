#include "debug/line_table.h"

#include <algorithm>
#include <filesystem>

#include "llvm/DebugInfo/DWARF/DWARFContext.h"
#include "llvm/Object/Wasm.h"

namespace kiln {
namespace {

// LLD and Binaryen move the code that they drop to an address outside the section.
bool is_live(uint64_t start, uint64_t end) { return start > 0 && start < end && end < INT32_MAX; }

class UnitReader {
 public:
  UnitReader(llvm::DWARFUnit& unit, const llvm::DWARFDebugLine::LineTable& lines, LineTable& table)
      : unit_(unit), lines_(lines), table_(table) {}

  void read_rows() {
    for (const llvm::DWARFDebugLine::Sequence& sequence : lines_.Sequences) {
      if (!is_live(sequence.LowPC, sequence.HighPC)) continue;
      for (size_t index = sequence.FirstRowIndex; index < sequence.LastRowIndex; ++index) {
        const llvm::DWARFDebugLine::Row& row = lines_.Rows[index];
        const auto start = static_cast<uint32_t>(row.Address.Address);
        // Of several rows for one address, the last counts.
        if (!row.EndSequence && lines_.Rows[index + 1].Address.Address == start) continue;
        table_.rows.push_back(row.EndSequence
                                  ? LineRow{.start = start, .is_end = true}
                                  : LineRow{start, {file(row.File), row.Line, row.Column}});
      }
    }
  }

  void read_calls() {
    for (const llvm::DWARFDebugInfoEntry& entry : unit_.dies()) {
      if (entry.getTag() == llvm::dwarf::DW_TAG_inlined_subroutine) read_call({&unit_, &entry});
    }
  }

 private:
  void read_call(const llvm::DWARFDie& call) {
    llvm::Expected<llvm::DWARFAddressRangesVector> ranges = call.getAddressRanges();
    if (!ranges) return llvm::consumeError(ranges.takeError());
    SourcePlace caller;
    uint32_t discriminator = 0;
    call.getCallerFrame(caller.file, caller.line, caller.column, discriminator);
    for (const llvm::DWARFAddressRange& range : *ranges) {
      if (!is_live(range.LowPC, range.HighPC)) continue;
      table_.calls.push_back({static_cast<uint32_t>(range.LowPC),
                              static_cast<uint32_t>(range.HighPC),
                              name(call),
                              {file(caller.file), caller.line, caller.column},
                              table_.calls.size()});
    }
  }

  uint32_t file(uint32_t index) {
    const auto [entry, is_new] = files_.try_emplace(index);
    if (is_new) {
      std::string path;
      lines_.getFileNameByIndex(index, unit_.getCompilationDir(),
                                llvm::DILineInfoSpecifier::FileLineInfoKind::AbsoluteFilePath,
                                path);
      entry->second = table_.files.add(std::filesystem::path(path).lexically_normal().string());
    }
    return entry->second;
  }

  uint32_t name(const llvm::DWARFDie& call) {
    const char* symbol = call.getSubroutineName(llvm::DINameKind::LinkageName);
    const auto [entry, is_new] = names_.try_emplace(symbol);
    if (is_new) entry->second = table_.names.add(symbol != nullptr ? source_name(symbol) : "");
    return entry->second;
  }

  llvm::DWARFUnit& unit_;
  const llvm::DWARFDebugLine::LineTable& lines_;
  LineTable& table_;
  llvm::DenseMap<uint32_t, uint32_t> files_;
  llvm::DenseMap<const char*, uint32_t> names_;
};

template <typename Item>
std::span<const Item> items_of(const std::vector<Item>& items, const WasmFunction& function) {
  return {std::ranges::lower_bound(items, function.start, {}, &Item::start),
          std::ranges::lower_bound(items, function.end, {}, &Item::start)};
}

}  // namespace

uint32_t StringPool::add(llvm::StringRef text) {
  const auto [entry, is_new] = numbers_.try_emplace(text, strings_.size());
  if (is_new) strings_.push_back(text.str());
  return entry->second;
}

std::span<const LineRow> LineTable::rows_of(const WasmFunction& function) const {
  return items_of(rows, function);
}

std::span<const InlinedCall> LineTable::calls_of(const WasmFunction& function) const {
  return items_of(calls, function);
}

std::unique_ptr<llvm::DWARFContext> open_dwarf(const llvm::object::WasmObjectFile& file) {
  return llvm::DWARFContext::create(file, llvm::DWARFContext::ProcessDebugRelocations::Process,
                                    nullptr, "", llvm::consumeError, llvm::consumeError);
}

LineTable read_line_table(const llvm::object::WasmObjectFile& file) {
  LineTable table;
  const std::unique_ptr<llvm::DWARFContext> dwarf = open_dwarf(file);
  for (const std::unique_ptr<llvm::DWARFUnit>& unit : dwarf->compile_units()) {
    const llvm::DWARFDebugLine::LineTable* lines = dwarf->getLineTableForUnit(unit.get());
    if (lines == nullptr) continue;
    UnitReader reader(*unit, *lines, table);
    reader.read_rows();
    reader.read_calls();
    dwarf->clearLineTableForUnit(unit.get());
  }
  std::ranges::sort(table.rows, {},
                    [](const LineRow& row) { return std::pair(row.start, !row.is_end); });
  std::ranges::sort(table.calls, {},
                    [](const InlinedCall& call) { return std::pair(call.start, call.order); });
  return table;
}

}  // namespace kiln
