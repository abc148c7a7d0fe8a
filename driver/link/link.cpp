#include "link/link.h"

#include "bind/declaration_file.h"
#include "blocking/asyncify.h"
#include "blocking/settings.h"
#include "compile/compile.h"
#include "debug/checks.h"
#include "debug/debug_files.h"
#include "debug/patcher.h"
#include "debug/settings.h"
#include "fallback/settings.h"
#include "glue/glue.h"
#include "glue/inline_code.h"
#include "libraries/system_libraries.h"
#include "link/binaryen.h"
#include "link/damaged_inputs.h"
#include "link/link_errors.h"
#include "link/lld.h"
#include "link/module_checks.h"
#include "link/shared_libraries.h"
#include "link/wasm_sections.h"
#include "llvm/Support/MathExtras.h"
#include "llvm/Support/raw_ostream.h"
#include "package/package.h"
#include "report/size_report.h"
#include "standalone/standalone.h"

namespace kiln {
namespace {

void show(const Config& config, const Strings& command) {
  if (config.verbose || config.dry_run) llvm::errs() << " " << quote_command_line(command) << "\n";
}

// LLD names the module after its file, so the temporary one has the real one's name.
Path linker_output(const Path& destination, ScratchFolder& scratch) {
  const Path folder = scratch.file("linked");
  std::filesystem::create_directory(folder);
  return folder / destination.filename();
}

void link_object(const Config& config, const LinkInputs& inputs, ScratchFolder& scratch,
                 Outputs& outputs) {
  const Path object = linker_output(config.files.object, scratch);
  const Strings command = relocatable_command(inputs, object);
  show(config, command);
  if (config.dry_run) return;
  report_link_result(config, inputs, command, run_lld(command));
  outputs.write(config.files.object, read_file(object));
}

// Only LLD knows how large the data is, so a default stack that leaves it no room costs a second
// try.
TaskResult run_lld_to_fit(ModuleLink& link) {
  TaskResult result = run_lld(module_command(link));
  const MemoryPlan& memory = link.config.memory;
  const std::optional<uint64_t> needed = memory_needed(result);
  if (!needed || link.stack_size == memory.smallest_stack_size) return result;

  const uint64_t limit = memory.initial.value_or(memory.maximum.value_or(0));
  const uint64_t data = *needed - link.stack_size;
  // Half of what is left, as the heap may have to live there too.
  const uint64_t share = limit > data ? llvm::alignDown((limit - data) / 2, kStackAlignment) : 0;
  link.stack_size = std::max(share, memory.smallest_stack_size);
  return run_lld(module_command(link));
}

// Runs LLD. In a dry run it only shows the commands, and there is no result.
std::optional<ModuleLink> link_module(const Config& config, const LinkInputs& inputs,
                                      const JavaScript& javascript, ScratchFolder& scratch) {
  ModuleLink link{.config = config,
                  .inputs = inputs,
                  .javascript = javascript,
                  .system_libraries = select_system_libraries(config),
                  .stub_library = scratch.file("javascript.so"),
                  .output = linker_output(config.files.wasm, scratch),
                  .stack_size = config.memory.stack_size};
  if (patches_code(config)) link.first_object = scratch.file("slack.o");
  show(config, module_command(link));
  if (config.dry_run) {
    if (config.runs_binaryen()) show(config, binaryen_command(config, link.output, 0));
    return std::nullopt;
  }

  write_file(link.stub_library, javascript_stub_library(javascript));
  if (patches_code(config)) write_file(link.first_object, slack_object());
  const TaskResult result = run_lld_to_fit(link);
  report_link_result(config, inputs, module_command(link), result);
  if (patches_code(config)) write_file(link.output, patch_module(config, read_file(link.output)));
  return link;
}

void link_standalone(const Config& config, const LinkInputs& inputs, ScratchFolder& scratch,
                     Outputs& outputs) {
  const JavaScript imports =
      standalone_interface(config, config.dry_run ? Strings{} : inputs.files());
  const std::optional<ModuleLink> linked = link_module(config, inputs, imports, scratch);
  if (!linked) return;
  WasmModule wasm(read_file(linked->output));
  check_module(config, inputs, imports, wasm);

  const std::string trimmed = trim_standalone(config, wasm);
  DebugFiles debug(config);
  wasm = config.runs_binaryen() ? debug.run_binaryen(trimmed, linked->output) : WasmModule(trimmed);
  wasm = debug.write(std::move(wasm), outputs);
  write_standalone(config, wasm, outputs);
  write_size_report(*linked, wasm, outputs);
}

// The link may have kept the names only for plan_control_flow.
WasmModule without_spare_names(const Config& config, const ControlFlow& flow, WasmModule wasm) {
  const bool are_needed =
      needs_function_names(config) || (flow.unwinds && steers_transform(config));
  if (are_needed || !may_strip_exceptions(config)) return wasm;
  return WasmModule(without_custom_sections(wasm.bytes(), "name"));
}

Strings control_flow_passes(const Config& config, const JavaScript& javascript,
                            const WasmModule& wasm, ScratchFolder& scratch) {
  if (!javascript.flow.strips_exceptions) return {};
  Strings passes{"--strip-eh", "--remove-unused-module-elements"};
  if (javascript.flow.unwinds) {
    const Strings transform = asyncify_passes(describe_program(config, javascript, wasm), scratch);
    passes.insert(passes.begin() + 1, transform.begin(), transform.end());
  }
  return passes;
}

void link_program(const Config& config, const LinkInputs& given, ScratchFolder& scratch,
                  Outputs& outputs) {
  LinkInputs inputs = given;
  HeaderBindings bindings =
      config.dry_run ? HeaderBindings{} : bind_headers(config, inputs, scratch);
  JavaScript javascript =
      gather_javascript(config, config.dry_run ? Strings{} : inputs.files(), std::move(bindings));
  const std::optional<ModuleLink> linked = link_module(config, inputs, javascript, scratch);
  if (!linked) return;
  WasmModule wasm = move_snippets(WasmModule(read_file(linked->output)), javascript.user);
  check_module(config, inputs, javascript, wasm);
  check_javascript(config, javascript, wasm);
  javascript.flow =
      plan_control_flow(config, javascript.user, wasm, inputs, linked->system_libraries);
  wasm = without_spare_names(config, javascript.flow, std::move(wasm));

  DebugFiles debug(config);
  // Optimise first: an import that is dropped here needs no JavaScript.
  const Strings passes = control_flow_passes(config, javascript, wasm, scratch);
  if (config.runs_binaryen() || !passes.empty()) {
    const std::string trimmed = wasm.with_only_exports(exports_in_use(config, javascript, wasm));
    wasm = connect_heap_checks(config, debug.run_binaryen(trimmed, linked->output, passes));
  }
  wasm = debug.write(std::move(wasm), outputs);

  // Imports and exports are final from here on.
  write_glue(config, javascript, wasm, linked->stack_size, outputs);
  write_size_report(*linked, wasm, outputs);
}

}  // namespace

void link(const Config& config) {
  const OutputFiles& files = config.files;
  for (const Path& file : {files.html, files.script, files.wasm, files.data, files.dwarf,
                           files.object, declaration_file(config), fallback_file(config),
                           Path(config.options.text("--size-report"))}) {
    if (!file.empty()) require_writable(file);
  }

  ScratchFolder scratch;
  Outputs outputs;
  LinkInputs inputs = resolve_link_inputs(config, compile_for_link(config, scratch, outputs));
  if (config.shared) {
    if (config.dry_run) return;
    if (report_damaged_inputs(inputs, report_error)) throw BuildFailed();
    outputs.write(files.object, make_shared_library(files.object.filename(), inputs));
  } else if (config.relocatable) {
    link_object(config, inputs, scratch, outputs);
  } else {
    if (!config.dry_run) {
      unpack_shared_libraries(inputs, scratch);
      package_files(config, inputs, scratch, outputs);
    }
    const bool is_standalone = config.options.enabled("STANDALONE_WASM");
    (is_standalone ? link_standalone : link_program)(config, inputs, scratch, outputs);
  }
  outputs.commit();
}

}  // namespace kiln
