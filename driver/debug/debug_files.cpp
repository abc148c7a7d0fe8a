#include "debug/debug_files.h"

#include "debug/settings.h"
#include "debug/trace_table.h"
#include "glue/quoting.h"
#include "link/binaryen.h"
#include "link/wasm_sections.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/DebugInfo/DWARF/DWARFContext.h"
#include "llvm/Support/Base64.h"
#include "support/diagnostics.h"

namespace kiln {
namespace {

constexpr std::string_view kDwarfPrefix = ".debug_";

// Binaryen keeps these lists in their order, but does not read or write escapes in them.
Strings placeholders(const Strings& list) {
  Strings numbers;
  for (size_t index = 0; index < list.size(); ++index) numbers.push_back(std::to_string(index));
  return numbers;
}

void require_dwarf_4(const std::string& bytes) {
  if (open_dwarf(*parse_module(bytes))->getMaxVersion() <= 4) return;
  fail({.message = "this link needs Binaryen, which cannot rewrite DWARF 5",
        .fix = "compile with -g or -gdwarf-4 instead of -gdwarf-5"});
}

// It knows nothing of inlined calls.
LineTable line_table_of(const SourceMap& map) {
  LineTable table;
  for (const std::string& source : map.sources) table.files.add(source);
  for (const Mapping& mapping : map.mappings) table.rows.push_back({mapping.start, mapping.place});
  return table;
}

Path seen_from(const Path& file, const Path& path) {
  const auto whole = [](const Path& part) {
    return std::filesystem::absolute(part).lexically_normal();
  };
  return whole(path).lexically_relative(whole(file).parent_path());
}

std::string relative_url(const Path& path) { return encode_url_path(path.native()); }

std::string source_url(const Config& config, const std::string& source) {
  for (const std::string& rule : config.options.list("SOURCE_MAP_PREFIXES")) {
    const auto [old_prefix, new_prefix] = llvm::StringRef(rule).split('=');
    if (source.starts_with(old_prefix)) return new_prefix.str() + source.substr(old_prefix.size());
  }
  return seen_from(config.files.source_map, source);
}

std::optional<std::string> source_text(const std::string& source) {
  std::error_code ignored;
  if (!std::filesystem::is_regular_file(source, ignored)) return std::nullopt;
  return read_text_file(source);
}

// Returns the map's URL.
std::string write_source_map(const Config& config, SourceMap map, uint32_t code_start,
                             Outputs& outputs) {
  const Options& options = config.options;
  // Such a module has no URL of its own, from which to find other files.
  const bool is_embedded = options.enabled("SINGLE_FILE") && !options.is_set("--source-map-base");
  for (std::string& source : map.sources) {
    if (is_embedded || options.text("-gsource-map") == "inline") {
      map.contents.push_back(source_text(source));
    }
    source = source_url(config, source);
  }
  const std::string text = encode_source_map(map, code_start);
  if (is_embedded) return "data:application/json;base64," + llvm::encodeBase64(text);
  outputs.write(config.files.source_map, text);
  return options.text("--source-map-base") + relative_url(config.files.source_map.filename());
}

std::string dwarf_url(const Config& config) {
  if (config.options.is_set("SEPARATE_DWARF_URL")) return config.options.text("SEPARATE_DWARF_URL");
  return relative_url(seen_from(config.files.wasm, config.files.dwarf));
}

}  // namespace

WasmModule DebugFiles::run_binaryen(const std::string& bytes, const Path& file,
                                    const Strings& first_passes) {
  if (!needs_dwarf(config_)) return kiln::run_binaryen(config_, bytes, file, first_passes);
  // Binaryen can keep DWARF in step with any change but an optimisation.
  if (!config_.optimizes_module()) {
    require_dwarf_4(bytes);
    if (binaryen_rewrites_dwarf()) return kiln::run_binaryen(config_, bytes, file, first_passes);
    if (config_.debug == DebugLevel::Dwarf && !config_.quiet) {
      warn({.message = "this build of Binaryen cannot rewrite DWARF, so only the lines are kept",
            .fix = "to inspect variables, build Kiln with a native wasm-opt on PATH"});
    }
  }
  const auto before = parse_module(bytes);
  SourceMap map = make_source_map(read_line_table(*before), read_functions(*before));
  const std::string map_file = file.string() + ".map";
  write_file(map_file, encode_source_map({.sources = placeholders(map.sources),
                                          .names = placeholders(map.names),
                                          .mappings = map.mappings},
                                         code_start(*before)));
  WasmModule wasm =
      kiln::run_binaryen(config_, without_custom_sections(bytes, kDwarfPrefix), file, first_passes,
                         {"--input-source-map=" + map_file, "--output-source-map=" + map_file});

  std::optional<SourceMap> moved =
      decode_source_map(read_file(map_file), code_start(*parse_module(wasm.bytes())));
  if (!moved) fail({"Binaryen wrote a source map that cannot be read"});
  map.mappings = std::move(moved->mappings);
  source_map_ = std::move(map);
  return wasm;
}

WasmModule DebugFiles::write(WasmModule wasm, Outputs& outputs) {
  const OutputFiles& files = config_.files;
  if (!needs_dwarf(config_) && files.symbol_map.empty()) return wasm;
  const auto file = parse_module(wasm.bytes());
  const std::vector<WasmFunction> functions = read_functions(*file);
  if (!files.symbol_map.empty()) outputs.write(files.symbol_map, write_symbol_map(functions));

  const bool lacks_source_map = !files.source_map.empty() && !source_map_;
  LineTable lines;
  if (lacks_source_map || has_trace_table(config_)) {
    lines = source_map_ ? line_table_of(*source_map_) : read_line_table(*file);
  }
  if (lacks_source_map) source_map_ = make_source_map(lines, functions);

  std::string bytes = config_.debug == DebugLevel::Dwarf && files.dwarf.empty()
                          ? wasm.bytes()
                          : without_custom_sections(wasm.bytes(), kDwarfPrefix);
  if (has_trace_table(config_)) {
    bytes += trace_section(lines, functions, code_start(*file));
  } else if (!config_.keeps_function_names()) {
    bytes = without_custom_sections(bytes, "name");
  }
  if (source_map_ && !files.source_map.empty()) {
    const std::string url =
        write_source_map(config_, std::move(*source_map_), code_start(*file), outputs);
    bytes += custom_section("sourceMappingURL", encode_sized(url));
  }
  if (!files.dwarf.empty()) {
    outputs.write(files.dwarf, wasm.bytes());
    bytes += custom_section("external_debug_info", encode_sized(dwarf_url(config_)));
  }
  return WasmModule(std::move(bytes));
}

}  // namespace kiln
