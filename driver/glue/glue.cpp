#include "glue/glue.h"

#include "glue/page.h"
#include "glue/probe_facts.h"
#include "glue/program.h"
#include "glue/script.h"
#include "glue/symbols.h"
#include "support/diagnostics.h"

namespace kiln {
namespace {

void warn_of_unused_main(const Program& program) {
  const Config& config = program.config;
  if (program.main != nullptr || find_main(program.wasm) == nullptr) return;
  if (config.quiet || config.options.enabled("--no-entry")) return;
  warn({.message = "main will not run, because _main is not in EXPORTED_FUNCTIONS",
        .fix = "add it there, or link with --no-entry"});
}

}  // namespace

JavaScript gather_javascript(const Config& /*config*/, const Strings& /*inputs*/) {
  JavaScript javascript{.required_exports = {"__stack_pointer", kConstructors, "__kiln_flush",
                                             "__kiln_finalize", "__kiln_reserve"},
                        .optional_exports = {std::begin(kMainSymbols), std::end(kMainSymbols)}};
  for (const auto& [name, symbol] : host_symbols()) javascript.symbols[name] = symbol.needs;
  return javascript;
}

void check_javascript(const Config& config, const JavaScript& javascript, const WasmModule& wasm) {
  warn_of_unused_main(describe_program(config, javascript, wasm));
}

std::set<std::string> exports_in_use(const Config& config, const JavaScript& javascript,
                                     const WasmModule& wasm) {
  const Program program = describe_program(config, javascript, wasm);
  std::set<std::string> names{"memory", "__stack_pointer", kConstructors, "__kiln_flush",
                              "__kiln_uncaught"};
  if (program.exits_when_idle()) names.insert("__kiln_finalize");
  if (program.main != nullptr) {
    names.insert(program.main->name);
    if (program.main->parameter_count > 0) names.insert("__kiln_reserve");
  }
  for (const PublicExport& entry : program.exports) names.insert(entry.wasm->name);
  for (const WasmImport& entry : wasm.imports()) {
    const auto symbol = javascript.symbols.find(entry.name);
    if (symbol != javascript.symbols.end())
      names.insert(symbol->second.begin(), symbol->second.end());
  }
  return names;
}

void write_glue(const Config& config, const JavaScript& javascript, const WasmModule& wasm,
                uint64_t stack_top, Outputs& outputs) {
  const Program program = describe_program(config, javascript, wasm);
  std::string script = make_script(program, stack_top);
  if (config.probe == Probe::CMake) script += cmake_probe_facts(wasm);
  const bool executable = config.files.executable;
  outputs.write(config.files.script, (executable ? "#!/usr/bin/env node\n" : "") + script,
                executable);
  if (!config.files.html.empty()) write_page(program, script, outputs);
}

}  // namespace kiln
