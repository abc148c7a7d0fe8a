#include "debug/symbolizer.h"

#include <algorithm>

#include "link/wasm_sections.h"
#include "llvm/DebugInfo/DWARF/DWARFContext.h"
#include "support/expected.h"

namespace kiln {
namespace {

bool is_file(const Path& path) {
  std::error_code ignored;
  return std::filesystem::is_regular_file(path, ignored);
}

std::string source_in(const Path& file) {
  const Path ending = file.extension();
  return ending == ".map" ? "sourcemap" : ending == ".symbols" ? "symbolmap" : "dwarf";
}

// It is named after the link's output.
Path find_symbol_map(const Path& module) {
  for (const char* ending : {".wasm", ".js", ".mjs", ".cjs", ".html", ""}) {
    Path file = Path(module).replace_extension(ending) += ".symbols";
    if (is_file(file)) return file;
  }
  return {};
}

SourceFrame to_frame(const llvm::DILineInfo& info) {
  const auto known = [](const std::string& text) {
    return text == llvm::DILineInfo::BadString ? "" : text;
  };
  return {source_name(known(info.FunctionName)), Path(known(info.FileName)).lexically_normal(),
          info.Line, info.Column};
}

}  // namespace

struct Symbolizer::Module {
  explicit Module(const Path& path)
      : bytes(read_file(path)),
        file(value_or_fail(llvm::object::ObjectFile::createWasmObjectFile({bytes, ""}),
                           format("{} is not a WebAssembly module", path.string()))) {}

  [[nodiscard]] bool has_dwarf() const {
    return find_custom_section(*file, ".debug_line").has_value();
  }

  std::string bytes;
  std::unique_ptr<llvm::object::WasmObjectFile> file;
};

Symbolizer::Symbolizer(const Path& module, std::string source, const Path& file)
    : path_(module),
      module_(std::make_unique<Module>(module)),
      functions_(read_functions(*module_->file)) {
  if (source.empty() && !file.empty()) source = source_in(file);
  const auto wants = [&](const char* kind) { return source.empty() || source == kind; };
  const auto given_or = [&](const Path& found) { return file.empty() ? found : file; };

  if (wants("dwarf")) {
    load_dwarf(
        given_or(module_->has_dwarf() ? path_ : beside("external_debug_info", ".debug.wasm")));
  }
  if (wants("sourcemap") && !dwarf_) load_source_map(given_or(beside("sourceMappingURL", ".map")));
  if (wants("names") || source == "symtab") load_names();
  // A module with names of its own was built after any symbol map that differs from them.
  if (wants("symbolmap") && (!source.empty() || module_->file->debugNames().empty())) {
    load_symbol_map(given_or(find_symbol_map(path_)));
  }
  if (!origins_.empty()) return;
  fail({.message = format("found no {} for {}", source.empty() ? "debugging information" : source,
                          module.string()),
        .fix = "link with -gseparate-dwarf, -gsource-map or --emit-symbol-map, and keep that file "
               "beside the module or name it with -f"});
}

Symbolizer::~Symbolizer() = default;

uint32_t Symbolizer::code_start() const { return kiln::code_start(*module_->file); }

// The local copy of the file whose URL a section holds. Empty if there is none.
Path Symbolizer::beside(std::string_view section, const char* ending) const {
  std::optional<std::string_view> contents = find_custom_section(*module_->file, section);
  if (!contents) return {};
  const Path url = take_sized(*contents);
  for (const Path& file : {path_.parent_path() / url, path_.parent_path() / url.filename(),
                           Path(path_.string() + ending)}) {
    if (is_file(file)) return file;
  }
  return {};
}

void Symbolizer::load_dwarf(const Path& file) {
  if (file.empty()) return;
  if (file != path_) separate_ = std::make_unique<Module>(file);
  const Module& holder = separate_ ? *separate_ : *module_;
  if (!holder.has_dwarf()) fail({format("{} holds no DWARF", file.string())});
  std::vector<WasmFunction> functions = read_functions(*holder.file);
  if (!std::ranges::equal(functions, functions_, {}, &WasmFunction::end, &WasmFunction::end)) {
    fail({format("{} is from another build than {}", file.string(), path_.string())});
  }
  functions_ = std::move(functions);
  dwarf_ = open_dwarf(*holder.file);
  origins_.push_back("DWARF in " + file.string());
}

void Symbolizer::load_source_map(const Path& file) {
  if (file.empty()) return;
  source_map_ = decode_source_map(read_text_file(file), code_start());
  if (!source_map_) fail({format("{} is not a source map", file.string())});
  origins_.push_back("the source map " + file.string());
}

void Symbolizer::load_symbol_map(const Path& file) {
  if (file.empty()) return;
  if (!apply_symbol_map(read_text_file(file), functions_)) {
    fail({format("{} is not a symbol map for {}", file.string(), path_.string())});
  }
  origins_.push_back("the symbol map " + file.string());
}

void Symbolizer::load_names() {
  const llvm::object::WasmObjectFile& file = *module_->file;
  if (!file.debugNames().empty() || file.isRelocatableObject()) {
    origins_.push_back("names in " + path_.string());
  }
}

std::vector<SourceFrame> Symbolizer::frames_at(uint32_t address) {
  const WasmFunction* function = function_at(functions_, address);
  if (function == nullptr) return {{}};
  std::vector<SourceFrame> frames;
  if (dwarf_) {
    const llvm::DIInliningInfo found = dwarf_->getInliningInfoForAddress(
        {address}, {llvm::DILineInfoSpecifier::FileLineInfoKind::AbsoluteFilePath,
                    llvm::DINameKind::LinkageName});
    for (uint32_t index = 0; index < found.getNumberOfFrames(); ++index) {
      frames.push_back(to_frame(found.getFrame(index)));
    }
    if (!frames.empty() && !function->name.empty()) frames.back().function = function->name;
  } else if (source_map_) {
    const auto next = std::ranges::upper_bound(source_map_->mappings, address, {}, &Mapping::start);
    if (next != source_map_->mappings.begin()) {
      const auto& [start, place, name] = next[-1];
      if (place.line != 0 && start >= function->start) {
        frames.push_back({name ? source_map_->names[*name] : function->name,
                          source_map_->sources[place.file], place.line, place.column});
      }
    }
  }
  if (frames.empty()) frames.push_back({function->name});
  return frames;
}

}  // namespace kiln
