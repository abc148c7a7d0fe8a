#include "glue/esbuild.h"

#include "fallback/settings.h"
#include "glue/memo.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Base64.h"
#include "support/diagnostics.h"
#include "support/installation.h"
#include "support/process.h"

namespace kiln {
namespace {

ProgramResult run_esbuild(const Strings& flags, const Strings& defines, std::string_view input) {
  // An empty tsconfig keeps esbuild from looking for the user's.
  Strings command{tool_path("esbuild"), "--log-level=error", "--tsconfig-raw={}"};
  append(command, flags);
  for (const std::string& define : defines) command.push_back("--define:" + define);
  return run_program(command, input);
}

std::string output_or_fail(const ProgramResult& result) {
  if (result.failed())
    fail({"esbuild could not build the glue", {llvm::StringRef(result.errors).trim().str()}});
  return result.output;
}

// esbuild heads each module with its path from the working folder. Keep only the part that is the
// same wherever the build runs.
std::string shorten_module_comments(llvm::StringRef text) {
  std::string shortened;
  for (const llvm::StringRef line : llvm::split(text.rtrim(), '\n')) {
    const size_t name = line.starts_with("// ") ? line.rfind("js-glue/") : llvm::StringRef::npos;
    shortened += name == llvm::StringRef::npos ? line.str() : "// " + line.substr(name).str();
    shortened += '\n';
  }
  return shortened;
}

}  // namespace

bool minifies_glue(const Config& config) {
  return config.optimization.speed >= 2 && config.debug == DebugLevel::None &&
         config.options.enabled("--minify");
}

namespace {

constexpr const char* kWithMap = "--sourcemap=inline";

MappedScript split_off_map(llvm::StringRef output) {
  const auto [text, encoded] = output.rsplit("//# sourceMappingURL=data:application/json;base64,");
  std::vector<char> map;
  llvm::consumeError(llvm::decodeBase64(encoded.trim(), map));
  return {text.str(), {map.begin(), map.end()}};
}

MappedScript make_bundle(const Config& config, std::string_view entry, const Strings& constants,
                         const Strings& more_flags = {}) {
  const auto run = [&](Strings flags, const Strings& defines, std::string_view input) {
    flags.emplace_back("--target=es2022");
    append(flags, more_flags);
    return output_or_fail(run_esbuild(flags, defines, input));
  };
  // Minifying the syntax is what removes the branches that the constants rule out.
  Strings flags{"--bundle", "--format=esm", minifies_glue(config) ? "--minify" : "--minify-syntax"};
  if (has_fallback(config))
    flags.push_back("--inject:" + (root_folder() / "js-glue/fallback/engine.js").string());
  std::string output = run(flags, constants, entry);
  // Only a second pass joins the declarations of different modules, and it takes as long again.
  if (minifies_glue(config) && config.optimization.size > 0) output = run({"--minify"}, {}, output);
  MappedScript script = split_off_map(output);
  script.text = minifies_glue(config) ? llvm::StringRef(script.text).rtrim(";\n").str()
                                      : shorten_module_comments(script.text);
  return script;
}

}  // namespace

std::string bundle(const Config& config, std::string_view entry, const Strings& constants) {
  if (config.probe == Probe::None) return make_bundle(config, entry, constants).text;
  // A configure step links dozens of probes that need the same few bundles, whatever their names.
  const std::string name = '"' + config.files.wasm.stem().string() + '.';
  const std::string placeholder = "\"__kiln_probe__.";
  Strings general;
  for (const std::string& each : constants) general.push_back(replace_all(each, name, placeholder));
  const std::string request = format("{} {}\n{}\n{}", minifies_glue(config),
                                     config.optimization.size, llvm::join(general, "\n"), entry);
  const Memo memo("probe-glue", request);
  std::optional<std::string> text = memo.recall();
  if (!text) memo.remember(text.emplace(make_bundle(config, entry, general).text));
  return replace_all(*text, placeholder, name);
}

std::string minify(std::string_view script) {
  return output_or_fail(run_esbuild({"--minify", "--target=es2022"}, {}, script));
}

std::string compact(std::string_view script) {
  return output_or_fail(run_esbuild({"--minify-whitespace"}, {}, script));
}

MappedScript bundle_with_map(const Config& config, std::string_view entry,
                             const Strings& constants) {
  return make_bundle(config, entry, constants, {kWithMap});
}

MappedScript compact_with_map(std::string_view script) {
  // A user's file may name a map of its own, which esbuild would follow.
  const std::string unlinked = replace_all(script, "# sourceMappingURL=", "# sourceMappingUrl=");
  return split_off_map(
      output_or_fail(run_esbuild({"--minify-whitespace", kWithMap}, {}, unlinked)));
}

ProgramResult replace_free_variables(std::string_view script, const Strings& replacements) {
  return run_esbuild({"--minify-whitespace", "--charset=utf8", "--log-limit=1"}, replacements,
                     script);
}

}  // namespace kiln
