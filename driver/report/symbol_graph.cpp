#include "report/symbol_graph.h"

#include <optional>

#include "debug/functions.h"
#include "link/wasm_sections.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/BinaryFormat/Magic.h"
#include "llvm/Object/IRObjectFile.h"
#include "llvm/Support/Regex.h"
#include "support/archives.h"

namespace kiln {
namespace {

namespace wasm = llvm::wasm;
using llvm::object::WasmObjectFile;
using llvm::object::WasmSymbol;

constexpr const char* kLinkersOwn = "<internal>";
constexpr size_t kLongestQuote = 80;

// Without the variant and the fingerprint that the cache adds to a name.
std::string library_name(const Path& archive) {
  static const llvm::Regex suffix("(-(lto|scalar|small|threads))*-[0-9a-f]{20}\\.a$");
  return suffix.sub(".a", archive.filename().string());
}

std::string quote(llvm::StringRef text) {
  return format("\"{}{}\"", replace_all(text.take_front(kLongestQuote), "\n", "\\n"),
                text.size() > kLongestQuote ? "…" : "");
}

// The parts of one object, by where their bytes start in it. What LLD dropped has none.
using ObjectParts = std::map<const uint8_t*, std::optional<PartId>>;

// Null for an import, a global or a table.
const uint8_t* bytes_of(const WasmSymbol& symbol, const WasmObjectFile& object) {
  if (symbol.isUndefined()) return nullptr;
  if (symbol.isTypeData()) {
    return object.dataSegments()[symbol.Info.DataRef.Segment].Data.Content.data();
  }
  if (!symbol.isTypeFunction()) return nullptr;
  const uint32_t index = symbol.Info.ElementIndex - object.getNumImportedFunctions();
  return object.functions()[index].Body.data();
}

class GraphBuilder {
 public:
  GraphBuilder(const LinkMap& map, Strings place, Inventory& inventory)
      : module_(parse_module(map.module)), place_(std::move(place)), inventory_(inventory) {
    for (const wasm::WasmImport& import : module_->imports()) {
      if (import.Kind != wasm::WASM_EXTERNAL_FUNCTION) continue;
      const PartId part = inventory.add(below(place_, {"imports"}), import.Field.str());
      graph_.functions.push_back(part);
      graph_.imports[import.Field.str()] = part;
    }
    for (const Chunk& chunk : map.functions) graph_.functions.push_back(add_chunk(chunk));
    for (const Chunk& chunk : map.data) {
      if (chunk.object == kLinkersOwn) {
        add_merged_strings(chunk, map.module);
      } else if (const PartId part = add_chunk(chunk); chunk.size > 0) {
        graph_.data[chunk.address] = {chunk.address + chunk.size, part};
      }
    }
  }

  // `name` is LLD's for the object, and `origin` its library and file.
  void read_input(const std::string& name, const Strings& origin, std::string_view bytes) {
    if (llvm::identify_magic(bytes) == llvm::file_magic::bitcode) {
      const auto table = llvm::expectedToOptional(llvm::object::readIRSymtab({bytes, name}));
      if (!table) return;
      for (const auto& symbol : table->TheReader.symbols()) {
        if (!symbol.isUndefined()) bitcode_origins_.emplace(symbol.getName(), origin);
      }
    } else if (const auto kept = chunks_.extract(name)) {
      // An archive may hold two members of one name.
      read_object(*parse_module(bytes), known_[name] = kept.mapped(), origin);
    } else if (known_.contains(name)) {
      read_object(*parse_module(bytes), known_[name], origin);
    }
  }

  // After the inputs, as these hold whatever those do not.
  void read_lto_objects(const Strings& files) {
    Chunks compiled;
    chunks_.erase(kLinkersOwn);
    for (auto& entry : chunks_) compiled.merge(entry.second);
    for (const std::string& file : files) {
      const std::string bytes = read_file(file);
      if (!bytes.empty()) read_object(*parse_module(bytes), compiled, {});
    }
  }

  SymbolGraph finish() {
    globals_.insert(weak_globals_.begin(), weak_globals_.end());
    globals_.insert(graph_.imports.begin(), graph_.imports.end());
    for (const auto& [user, name] : references_) {
      const auto used = globals_.find(name);
      if (used != globals_.end()) inventory_[user].uses.insert(used->second);
    }
    for (const wasm::WasmExport& entry : module_->exports()) {
      const std::string name = entry.Name.str();
      if (entry.Kind == wasm::WASM_EXTERNAL_FUNCTION) {
        graph_.exports[name] = graph_.functions.at(entry.Index);
      } else if (globals_.contains(name)) {
        graph_.exports[name] = globals_[name];
      }
    }
    return std::move(graph_);
  }

 private:
  using Chunks = std::map<std::string, PartId, std::less<>>;

  PartId add_chunk(const Chunk& chunk) {
    const PartId part = inventory_.add(below(place_, {"the linker"}), source_name(chunk.name));
    return chunks_[chunk.object][chunk.name] = part;
  }

  void add_merged_strings(const Chunk& chunk, llvm::StringRef module) {
    uint32_t address = chunk.address;
    for (const llvm::StringRef text :
         llvm::split(module.substr(chunk.offset, chunk.size - 1), '\0')) {
      const PartId part = inventory_.add(below(place_, {"the linker"}), quote(text));
      strings_[text.str()] = part;
      const uint32_t start = std::exchange(address, address + text.size() + 1);
      graph_.data[start] = {address, part};
    }
  }

  [[nodiscard]] Strings bitcode_origin(llvm::StringRef symbol) const {
    // LTO adds suffixes such as ".12" to keep local names apart.
    for (const llvm::StringRef name : {symbol, symbol.split('.').first}) {
      const auto found = bitcode_origins_.find(name);
      if (found != bitcode_origins_.end()) return found->second;
    }
    return {"made by LTO"};
  }

  static ObjectParts find_parts(const WasmObjectFile& object, const Chunks& kept) {
    ObjectParts parts;
    const auto add = [&](llvm::ArrayRef<uint8_t> bytes, llvm::StringRef name) {
      const auto found = kept.find(name);
      parts[bytes.data()] = found == kept.end() ? std::nullopt : std::optional(found->second);
    };
    for (const auto& function : object.functions()) add(function.Body, function.SymbolName);
    for (const auto& segment : object.dataSegments()) add(segment.Data.Content, segment.Data.Name);
    return parts;
  }

  void read_object(const WasmObjectFile& object, const Chunks& kept, const Strings& origin) {
    ObjectParts parts = find_parts(object, kept);
    std::vector<const WasmSymbol*> symbols;
    std::set<PartId> named;
    for (const llvm::object::SymbolRef& reference : object.symbols()) {
      const WasmSymbol& symbol = *symbols.emplace_back(&object.getWasmSymbol(reference));
      const std::optional<PartId> part = parts[bytes_of(symbol, object)];
      if (!part) continue;
      const std::string name = symbol.Info.Name.str();
      if (named.insert(*part).second) {
        if (symbol.isTypeData()) inventory_[*part].name = source_name(name);
        inventory_[*part].place = below(place_, origin.empty() ? bitcode_origin(name) : origin);
      }
      if (!symbol.isBindingLocal())
        (symbol.isBindingWeak() ? weak_globals_ : globals_)[name] = *part;
      if ((symbol.Info.Flags & wasm::WASM_SYMBOL_NO_STRIP) != 0) {
        inventory_.add_reason(*part, Reason::Marked, "It is marked as used.");
      }
    }
    for (const wasm::WasmInitFunc& constructor : object.linkingData().InitFunctions) {
      if (const auto part = parts[bytes_of(*symbols[constructor.Symbol], object)]) {
        inventory_.add_reason(*part, Reason::Asked, "A static constructor runs at start-up.");
      }
    }
    for (const llvm::object::SectionRef& reference : object.sections()) {
      const llvm::object::WasmSection& section = object.getWasmSection(reference);
      if (section.Type == wasm::WASM_SEC_CUSTOM) continue;
      for (const wasm::WasmRelocation& relocation : section.Relocations) {
        const auto user = std::prev(parts.upper_bound(&section.Content[relocation.Offset]))->second;
        if (!user || relocation.Type == wasm::R_WASM_TYPE_INDEX_LEB) continue;
        const WasmSymbol& symbol = *symbols[relocation.Index];
        const uint8_t* bytes = bytes_of(symbol, object);
        if (!symbol.isBindingLocal()) {
          references_.emplace_back(*user, symbol.Info.Name);
        } else if (const std::optional<PartId> used = parts[bytes]) {
          inventory_[*user].uses.insert(*used);
        } else if (symbol.isTypeData()) {
          use_string(*user, object.dataSegments()[symbol.Info.DataRef.Segment].Data.Content);
        }
      }
    }
  }

  // A string counts for the first file that uses it.
  void use_string(PartId user, llvm::ArrayRef<uint8_t> bytes) {
    const auto found = strings_.find(llvm::toStringRef(bytes).split('\0').first);
    if (found == strings_.end()) return;
    inventory_[user].uses.insert(found->second);
    if (used_strings_.insert(found->second).second) {
      inventory_[found->second].place = inventory_[user].place;
    }
  }

  std::unique_ptr<WasmObjectFile> module_;
  Strings place_;
  Inventory& inventory_;
  SymbolGraph graph_;
  // By object, before and after it is first read.
  std::map<std::string, Chunks> chunks_;
  std::map<std::string, Chunks> known_;
  Chunks strings_;
  std::set<PartId> used_strings_;
  std::map<std::string, PartId> globals_;
  std::map<std::string, PartId> weak_globals_;
  std::vector<std::pair<PartId, std::string>> references_;
  std::map<std::string, Strings, std::less<>> bitcode_origins_;
};

}  // namespace

SymbolGraph add_symbols(const LinkMap& map, const LinkInputs& inputs, const Strings& libraries,
                        const Strings& place, Inventory& inventory) {
  GraphBuilder builder(map, place, inventory);
  for (const std::string& file : below(inputs.files(), libraries)) {
    const std::string library = library_name(file);
    for_each_object(file, [&](std::string_view member, std::string_view bytes) {
      if (member.empty()) {
        builder.read_input(file, {"your code", inputs.display_name(file)}, bytes);
      } else {
        builder.read_input(format("{}({})", file, member), {library, std::string(member)}, bytes);
      }
    });
  }
  builder.read_lto_objects(map.lto_objects);
  return builder.finish();
}

}  // namespace kiln
