#include "report/size_report.h"

#include "fallback/settings.h"
#include "package/file_list.h"
#include "report/module_sizes.h"
#include "report/script_sizes.h"
#include "support/installation.h"
#include "support/timing.h"

namespace kiln {
namespace {

namespace fs = std::filesystem;

Strings place_of(const Path& output) { return {output.filename()}; }

void explain_exports(const JavaScript& javascript, const Program& program, const SymbolGraph& graph,
                     Inventory& inventory) {
  std::set<std::string> asked;
  for (const PublicExport& entry : program.exports) asked.insert(entry.wasm->name);
  std::set<std::string> needed_by_imports;
  for (const auto& [name, needs] : javascript.symbols) {
    if (!graph.imports.contains(name)) continue;
    for (const std::string& need : needs) {
      if (!graph.exports.contains(need)) continue;
      inventory[graph.imports.at(name)].uses.insert(graph.exports.at(need));
      needed_by_imports.insert(need);
    }
  }
  std::set<std::string> kept;
  for (const WasmExport& entry : program.wasm.exports()) kept.insert(entry.name);
  for (const auto& [name, part] : graph.exports) {
    if (!kept.contains(name)) {
      inventory.add_reason(part, Reason::LeftOver, "It was exported until the glue was chosen.");
    } else if (llvm::is_contained(kMainSymbols, name) || name == "_start") {
      inventory.add_reason(part, Reason::Asked, "The program starts here.");
    } else if (asked.contains(name)) {
      inventory.add_reason(part, Reason::Asked, "It is exported.");
    } else {
      inventory.add_reason(part,
                           needed_by_imports.contains(name) ? Reason::Marked : Reason::Runtime,
                           "It is exported for the glue to call.");
    }
  }
}

void add_package(const Config& config, Inventory& inventory) {
  for (const auto& [path, source] : list_files(config.options, "--preload-file")) {
    if (source.empty()) continue;
    Strings place = place_of(config.files.data);
    for (const Path& folder : Path(path).parent_path().relative_path()) place.push_back(folder);
    const PartId part = inventory.add(place, Path(path).filename(), fs::file_size(source));
    inventory.add_reason(part, Reason::Asked, "It is given as --preload-file.");
  }
}

// The rest of each file that the program loads, and the sizes of all others.
std::map<std::string, uint64_t> add_rests(const Config& config, const Outputs& outputs,
                                          Inventory& inventory) {
  const OutputFiles& files = config.files;
  const bool holds_fallback = has_fallback(config) && fallback_file(config).empty();
  const std::pair<Path, const char*> rests[] = {
      {files.script, holds_fallback ? "the module as JavaScript" : "the script's frame"},
      {files.wasm, "text"},
      {files.html, "the page"},
      {files.data, "names and sizes"}};
  std::map<std::string, uint64_t> others;
  for (const Path& file : outputs.destinations()) {
    const uint64_t size = outputs.read(file).size();
    const auto* rest = llvm::find_if(rests, [&](const auto& entry) {
      return !entry.first.empty() && fs::absolute(entry.first) == file;
    });
    if (rest == std::end(rests)) {
      others[file.filename()] = size;
    } else {
      inventory.add_rest(place_of(file), rest->second, size);
    }
  }
  return others;
}

}  // namespace

void write_size_report(const ModuleLink& link, const WasmModule& wasm, Outputs& outputs) {
  const Config& config = link.config;
  if (!config.options.is_set("--size-report")) return;
  const TimedStage stage("size report");
  const OutputFiles& files = config.files;
  const Program program = describe_program(config, link.javascript, wasm);
  const bool has_glue = !config.options.enabled("STANDALONE_WASM");
  ScriptSteps steps;
  const Script script =
      has_glue ? make_script(program, link.stack_size, &steps) : Script{{}, wasm.bytes()};

  const bool is_single_file = has_glue && config.options.enabled("SINGLE_FILE");
  const bool is_embedded = is_single_file && has_wasm(config);
  const Strings script_place =
      place_of(is_single_file && !files.html.empty() ? files.html : files.script);
  const Strings wasm_place = is_embedded ? below(script_place, {"the wasm"}) : place_of(files.wasm);

  // The text format and the JavaScript fallback have none of the module's bytes.
  const bool has_bytes = is_embedded || outputs.read(files.wasm) == script.wasm;

  Inventory inventory;
  const LinkMap map = map_link(module_command(link), link.output.parent_path() / "report");
  const SymbolGraph graph =
      add_symbols(map, link.inputs, link.system_libraries, wasm_place, inventory);
  if (has_bytes) measure_module(WasmModule(script.wasm), link.output, graph, wasm_place, inventory);
  explain_exports(link.javascript, program, graph, inventory);
  if (is_embedded)
    inventory.add_rest(wasm_place, "base64's overhead", (script.wasm.size() + 2) / 3 * 4);
  if (has_glue) measure_script(program, steps, graph.imports, script_place, inventory);
  add_package(config, inventory);

  const std::string json = inventory.to_json(add_rests(config, outputs, inventory));
  outputs.write(config.options.text("--size-report"),
                replace_all(read_file(root_folder() / "generated/size-report.html"),
                            "{{{ REPORT }}}", replace_all(json, "<", "\\u003c")));
}

}  // namespace kiln
