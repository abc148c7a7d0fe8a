#include "bind/header_bindings.h"

#include "bind/parse.h"
#include "bind/wrappers.h"
#include "link/object_scan.h"
#include "llvm/Support/raw_ostream.h"
#include "support/diagnostics.h"
#include "support/json.h"
#include "support/process.h"
#include "support/timing.h"

namespace kiln {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(TypeScript, types, members)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(HeaderBindings, script, thunk_count, typescript)

namespace {

std::vector<Path> find_headers(const Config& config) {
  std::vector<Path> headers;
  for (const std::string& name : config.options.list("--bind-header")) {
    if (!std::filesystem::is_regular_file(name)) {
      fail({.message = format("--bind-header: no such file: '{}'", name),
            .fix = "give the header's path; -I is not searched"});
    }
    headers.push_back(std::filesystem::absolute(name));
    if (headers.back().string().find_first_of("\"\r\n") != std::string::npos) {
      fail({.message = format("--bind-header: #include cannot name {}", headers.back().string()),
            .fix = "move it to a path without quotation marks or line breaks"});
    }
  }
  return headers;
}

// The user's flags apply, so that the headers mean what they meant to the sources.
CompileJob plan(const Config& config, const Path& source, const Strings& extra_flags,
                ScratchFolder& scratch) {
  Strings flags;
  for (const std::string& flag : compile_flags(config)) {
    const llvm::StringRef text = flag;
    if (!text.starts_with("-std=")) {
      flags.push_back(flag);
    } else if (text.contains("++")) {
      const bool is_too_old = is_listed("98 03 0x 11", text.take_back(2));
      flags.push_back(is_too_old ? "-std=gnu++14" : flag);
    }
  }
  append(flags, extra_flags);
  append(flags,
         {"-w", "-Qunused-arguments", "-MF", scratch.file("bindings.d"), "-x", "c++", source});
  CompileJob job = plan_compile("the bindings of --bind-header", flags, scratch);
  job.may_use_header_cache = true;
  return job;
}

void warn_of_skipped(const Api& api) {
  Diagnostic warning{format("--bind-header skipped {} of the declarations", api.skipped.size())};
  for (const auto& [name, reason] : api.skipped)
    warning.notes.push_back(format("{}: {}", name, reason));
  warn(warning);
}

// Runs in a child, which hands back its results in files.
int generate(const Config& config, const HeaderParse& parse, const Path& results) {
  const std::optional<Api> api = parse_headers(parse);
  if (!api) return 1;
  if (!api->skipped.empty() && !config.quiet) warn_of_skipped(*api);
  Thunks thunks(*api);
  const HeaderBindings bindings{write_wrappers(*api, thunks), thunks.size(),
                                write_typescript(*api)};
  write_file(parse.source, thunks.source());
  write_file(results, json_text(bindings));
  return 0;
}

}  // namespace

std::vector<const GlueSymbol*> HeaderBindings::glue() const {
  std::vector<const GlueSymbol*> symbols;
  if (script.empty()) return symbols;
  for (const auto& [name, symbol] : header_symbols()) {
    if (llvm::StringRef(script).contains("bind." + name)) symbols.push_back(&symbol);
  }
  return symbols;
}

Strings HeaderBindings::thunk_exports() const {
  Strings names;
  while (names.size() < thunk_count) names.push_back(thunk_export(names.size()));
  return names;
}

HeaderBindings bind_headers(const Config& config, LinkInputs& inputs, ScratchFolder& scratch) {
  if (!config.options.is_set("--bind-header")) return {};
  const TimedStage stage("bind headers");
  const Path source = scratch.file("bindings.cpp");
  const Path results = scratch.file("bindings.json");
  const Path object = scratch.file("bindings.o");
  write_file(source, "");
  const HeaderParse parse{
      .headers = find_headers(config),
      .step =
          plan(config, source, {"-fsyntax-only", "-fparse-all-comments"}, scratch).steps.front(),
      .source = source,
      .symbols = find_definitions(inputs)};
  const TaskResult result =
      run_task([&] { return generate(config, parse, results); }, Stderr::Inherit);
  require_no_crash(result, "reading the headers of --bind-header", parse.step);
  if (result.failed()) {
    fail({.message = "--bind-header cannot read the headers",
          .notes = {"they are read as C++, with this command's -I, -D and -std flags"}});
  }

  try {
    run_compile_jobs({plan(config, source, {"-c", "-o", object}, scratch)}, 1);
  } catch (const BuildFailed&) {
    fail({.message = "the code that --bind-header wrote does not compile",
          .fix = "bind a header that leaves out the declarations named above"});
  }
  inputs.items.push_back({Input::Kind::Object, object});
  inputs.display_names[object] = "the bindings of --bind-header";
  return nlohmann::json::parse(read_file(results));
}

}  // namespace kiln
