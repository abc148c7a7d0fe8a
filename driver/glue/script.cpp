#include "glue/script.h"

#include "fallback/settings.h"
#include "fallback/translate.h"
#include "glue/constants.h"
#include "glue/entry.h"
#include "glue/esbuild.h"
#include "glue/short_names.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Base64.h"
#include "threads/settings.h"

namespace kiln {
namespace {

// Ends a line, except in minified glue.
const char* line_end(const Config& config) { return minifies_glue(config) ? "" : "\n"; }

Script runtime_statement(const Program& program, const Entry& entry, uint64_t stack_top,
                         ScriptSteps* steps) {
  const Config& config = program.config;
  Strings constants = glue_constants(program, stack_top);
  Strings parameters;
  Strings arguments;
  // Another script may reuse the global `Module`, but --pre-js may replace it on purpose.
  if (program.javascript.user.pre.empty()) {
    if (minifies_glue(config)) constants.emplace_back("Module=$");
    parameters.emplace_back(minifies_glue(config) ? "$" : "Module");
    arguments.emplace_back("Module");
  }
  const std::string code = bundle(config, entry.text, constants);
  const Renames renames = choose_short_names(program, code);
  if (steps != nullptr) *steps = {entry.text, constants, renames};
  std::string wasm = program.wasm.with_renames(renames);
  if (has_fallback(config) && fallback_file(config).empty()) {
    parameters.emplace_back("FALLBACK_CODE");
    arguments.push_back(translate_to_javascript(config, WasmModule(wasm)));
  }
  if (has_wasm(config) && config.options.enabled("SINGLE_FILE")) {
    parameters.emplace_back("WASM_BASE64");
    arguments.push_back("\"" + llvm::encodeBase64(wasm) + "\"");
  }
  const std::string list = llvm::join(parameters, ",");
  return {format("({0}=>{{{1}{2}})({3});{1}", parameters.size() == 1 ? list : "(" + list + ")",
                 line_end(config), rename_words(code, renames), llvm::join(arguments, ",")),
          std::move(wasm)};
}

std::string definitions(const Program& program) {
  const UserCode& user = program.javascript.user;
  std::string text;
  std::string computed;
  std::string postsets;
  for (const std::string& name : program.names) {
    if (!user.defines(name)) continue;
    const Definition& definition = user.definitions.at(name);
    (definition.is_computed ? computed : text) += declaration(name, definition);
    if (!definition.postset.empty()) postsets += definition.postset + "\n;";
  }
  return text + computed + postsets;
}

// Users' JavaScript, around the call that starts the program.
std::string starting_statements(const Program& program) {
  const UserCode& user = program.javascript.user;
  const std::string before =
      (user.pre.empty() || user.wraps_runtime ? "" : join_fragments(user.pre) + ";") +
      definitions(program);
  const std::string after = join_fragments(user.post);
  const std::string start = format("{}()", kStartFunction);
  if (program.config.format == ScriptFormat::Classic) return before + start + ";\n" + after;
  if (user.post.empty()) return format("{}await {};return Module", before, start);
  return format("{}var kilnResume = await {};\n{};await kilnResume();\nreturn Module;", before,
                start, after);
}

// The statements of one instance.
std::string instance_code(const Program& program, const Entry& entry, const std::string& runtime) {
  const Config& config = program.config;
  Strings variables = entry.outer_variables;
  if (config.format == ScriptFormat::Classic) {
    const std::string name = config.options.text("EXPORT_NAME");
    // A page may have declared its own with `let` or `const`, unless that is `Module`.
    variables.insert(variables.begin(),
                     name == "Module" ? "Module=Module||globalThis.Module||{}"
                                      : format("Module=typeof {0}!=\"undefined\"?{0}:{{}", name));
  }
  if (program.uses("require")) {
    variables.emplace_back(R"(require=globalThis.process?.getBuiltinModule?.("module"))"
                           ".createRequire(import.meta.url)");
  }
  const UserCode& user = program.javascript.user;
  // Each call of such a wrapper then has a runtime of its own.
  const std::string opening =
      user.wraps_runtime ? format("var {};\n{};", variables.front(), join_fragments(user.pre)) : "";
  return opening + format("var {};{}{}{}", llvm::join(variables, ","), line_end(config), runtime,
                          entry.defers_start ? starting_statements(program) : "");
}

std::string wrap_in_factory(const Config& config, const std::string& code) {
  const std::string name = config.options.text("EXPORT_NAME");
  const char* end = line_end(config);
  const std::string factory = format("async function(Module={{}){{{0}{1}{0}}", end, code);
  if (config.format == ScriptFormat::EsModule) {
    return format("var {0}={1};{2}export default {0};", name, factory, end);
  }
  return format(
      "var {0}=(LOADING_SCRIPT=>{1})(globalThis.document?.currentScript);{2}"
      R"(if(typeof exports=="object"&&typeof module=="object")module.exports={0}.default={0};{2})"
      R"(else if(typeof define=="function"&&define.amd)define([],()=>{0});)",
      name, factory, end);
}

// A thread's worker loads the same script, and nobody else there would call the factory.
std::string start_in_workers(const Config& config) {
  const char* in_node =
      config.environments.node
          ? R"(globalThis.process?.getBuiltinModule?.("worker_threads").workerData??)"
          : "";
  return format(R"(if(({}globalThis.name)=="em-pthread"){}();)", in_node,
                config.options.text("EXPORT_NAME"));
}

}  // namespace

// A function declaration is hoisted, and unlike `var` it can replace a page's `status` or `name`.
std::string declaration(const std::string& name, const Definition& definition) {
  llvm::StringRef rest = definition.text;
  if (!definition.is_computed && rest.consume_front("function") && rest.ltrim().starts_with('(')) {
    return format("function {}{}\n", name, rest.ltrim());
  }
  return format("var {} = {};\n", name, definition.text);
}

Script make_script(const Program& program, uint64_t stack_top, ScriptSteps* steps) {
  const Config& config = program.config;
  const Entry entry = write_entry(program);
  Script runtime = runtime_statement(program, entry, stack_top, steps);
  std::string script = instance_code(program, entry, runtime.text);
  if (config.format != ScriptFormat::Classic) {
    script = wrap_in_factory(config, script);
    if (uses_threads(config)) script += start_in_workers(config);
  }
  const bool compacts = minifies_glue(config) && program.has_user_code();
  if (steps != nullptr) std::tie(steps->joined, steps->is_compacted) = std::tie(script, compacts);
  if (compacts) script = compact(script);
  if (!script.ends_with('\n')) script += '\n';
  return {join_fragments(read_fragments(config, "--extern-pre-js")) + script +
              join_fragments(read_fragments(config, "--extern-post-js")),
          std::move(runtime.wasm)};
}

void write_script(const OutputFiles& files, const std::string& text, Outputs& outputs) {
  outputs.write(files.script, (files.executable ? "#!/usr/bin/env node\n" : "") + text,
                files.executable);
}

}  // namespace kiln
