#include "report/module_sizes.h"

#include "link/wasm_sections.h"
#include "llvm/ADT/StringExtras.h"
#include "report/function_lists.h"

namespace kiln {
namespace {

namespace wasm = llvm::wasm;

constexpr const char* kStructure = "the module's structure";

// For each function of the final module.
std::vector<PartId> follow_functions(size_t count, const Path& linked, const SymbolGraph& graph,
                                     const Strings& place, Inventory& inventory) {
  const auto origins = read_function_lists(linked);
  std::vector<PartId> parts;
  for (size_t index = 0; index < count; ++index) {
    const FunctionOrigin origin =
        origins ? origins->at(index) : FunctionOrigin{format("function {}", index), index};
    // Binaryen and the debugging checks both add functions.
    parts.push_back(origin.index && *origin.index < graph.functions.size()
                        ? graph.functions[*origin.index]
                        : inventory.add(below(place, {"added after linking"}), origin.name));
  }
  return parts;
}

// Returns how many of the bytes belong to a symbol.
uint64_t share_out(const WasmData& segment, const SymbolGraph& graph, Inventory& inventory) {
  const uint32_t end = segment.address + segment.size;
  auto symbol = graph.data.upper_bound(segment.address);
  if (symbol != graph.data.begin()) --symbol;
  uint64_t total = 0;
  for (; symbol != graph.data.end() && symbol->first < end; ++symbol) {
    const uint32_t from = std::max(symbol->first, segment.address);
    const uint32_t to = std::min(symbol->second.end, end);
    if (from >= to) continue;
    inventory[symbol->second.part].bytes += to - from;
    total += to - from;
  }
  return total;
}

}  // namespace

void measure_module(const WasmModule& wasm, const Path& linked, const SymbolGraph& graph,
                    const Strings& place, Inventory& inventory) {
  const auto file = parse_module(wasm.bytes());
  // By the type of their section.
  std::map<uint32_t, uint64_t> shared_out;
  const size_t count = file->getNumImportedFunctions() + file->functions().size();
  const std::vector<PartId> parts = follow_functions(count, linked, graph, place, inventory);
  for (const wasm::WasmFunction& function : file->functions()) {
    inventory[parts.at(function.Index)].bytes += function.Size;
    shared_out[wasm::WASM_SEC_CODE] += function.Size;
  }
  for (const WasmData& segment : wasm.data()) {
    shared_out[wasm::WASM_SEC_DATA] += share_out(segment, graph, inventory);
  }

  // Each section takes its header with it, and the first takes the module's.
  size_t start = 0;
  for (const llvm::object::SectionRef& reference : file->sections()) {
    const llvm::object::WasmSection& section = file->getWasmSection(reference);
    const size_t end = llvm::toStringRef(section.Content).end() - wasm.bytes().data();
    const uint64_t size = end - std::exchange(start, end) - shared_out[section.Type];
    if (section.Type == wasm::WASM_SEC_CUSTOM) {
      inventory.add(below(place, {"custom sections"}), section.Name.str(), size);
    } else {
      const char* what = shared_out[section.Type] > 0 ? "headers and gaps in the " : "";
      const std::string name = wasm::sectionTypeToString(section.Type).lower();
      inventory.add(below(place, {kStructure}), format("{}{} section", what, name), size);
    }
  }
}

}  // namespace kiln
