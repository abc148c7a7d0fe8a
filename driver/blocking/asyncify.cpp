#include "blocking/asyncify.h"

#include "blocking/settings.h"
#include "blocking/waits.h"
#include "link/wasm_sections.h"
#include "llvm/ADT/StringExtras.h"

namespace kiln {
namespace {

class PassWriter {
 public:
  explicit PassWriter(ScratchFolder& scratch) : scratch_(scratch) {}

  void add_switch(std::string_view name) {
    passes.push_back(format("--pass-arg=asyncify-{}", name));
  }

  // In a file, as it may be longer than a command line.
  void add_list(const std::string& name, const Strings& items) {
    if (items.empty()) return;
    const Path file = scratch_.file("asyncify-" + name);
    write_file(file, llvm::join(items, "\n"));
    add_switch(format("{}@@{}", name, file.string()));
  }

  Strings passes{"--asyncify"};

 private:
  ScratchFolder& scratch_;
};

// Binaryen takes every indirect call for one that may wait, and so would transform most of libc.
// Without a name section it calls a function by its place among those that are not imported.
Strings numbers_of_waiting_functions(const Program& program, size_t import_count) {
  const std::vector<bool> waits = find_waiting_functions(program);
  Strings numbers;
  for (size_t index = import_count; index < waits.size(); ++index) {
    if (waits[index]) numbers.push_back(std::to_string(index - import_count));
  }
  return numbers;
}

// A list as the user gave it, with the functions that the user cannot know of.
Strings complete_list(const Options& options, const char* setting,
                      const llvm::object::WasmObjectFile& file, Strings ours = {}) {
  Strings names = options.list(setting);
  if (names.empty()) return names;
  const auto exists = [&](llvm::StringRef name) {
    return llvm::any_of(file.functions(), [&](const auto& each) { return each.DebugName == name; });
  };
  if (llvm::is_contained(names, "main")) {
    std::erase(names, "main");
    ours.insert(ours.end(), std::begin(kMainSymbols), std::end(kMainSymbols));
  }
  llvm::copy_if(ours, std::back_inserter(names), exists);
  return names;
}

}  // namespace

Strings asyncify_passes(const Program& program, ScratchFolder& scratch) {
  const Config& config = program.config;
  const Options& options = config.options;
  const auto file = parse_module(program.wasm.bytes());
  PassWriter writer(scratch);
  Strings imports;
  for (const WasmImport& entry : program.wasm.imports()) {
    if (program.javascript.flow.waiting_imports.contains(entry.name)) {
      imports.push_back(entry.module + "." + entry.name);
    }
  }
  writer.add_list("imports", imports);
  // Unoptimised, it gives a function more locals than engines allow.
  if (!config.optimizes_module() && config.debug != DebugLevel::Dwarf) {
    writer.passes.emplace_back("--optimize-level=1");
  }
  if (file->debugNames().empty()) {
    writer.add_list("onlylist",
                    numbers_of_waiting_functions(program, file->getNumImportedFunctions()));
    return writer.passes;
  }

  writer.add_list("addlist", complete_list(options, "ASYNCIFY_ADD", *file));
  writer.add_list("removelist", complete_list(options, "ASYNCIFY_REMOVE", *file));
  writer.add_list("onlylist", complete_list(options, "ASYNCIFY_ONLY", *file,
                                            {"emscripten_sleep", "__kiln_sleep_if_able"}));
  if (options.enabled("ASYNCIFY_PROPAGATE_ADD")) writer.add_switch("propagate-addlist");
  if (options.enabled("ASYNCIFY_IGNORE_INDIRECT")) writer.add_switch("ignore-indirect");
  if (options.enabled("ASYNCIFY_ADVISE")) writer.add_switch("verbose");
  if (config.assertions && steers_transform(config)) writer.add_switch("asserts");
  return writer.passes;
}

}  // namespace kiln
