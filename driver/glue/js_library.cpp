#include "glue/js_library.h"

#include "glue/memo.h"
#include "llvm/Support/raw_ostream.h"
#include "support/diagnostics.h"
#include "support/installation.h"
#include "support/json.h"
#include "support/node.h"
#include "support/process.h"
#include "threads/settings.h"

namespace kiln {
namespace {

using nlohmann::json;

json setting_value(const Options& options, const Option& option) {
  if (option.type == ValueType::List) return options.list(option.name);
  if (option.type == ValueType::Text) return options.text(option.name);
  return options.number(option.name);
}

// What a library's #if and {{{ }}} can read.
json visible_settings(const Config& config) {
  constexpr uint64_t kFirstHighAddress = uint64_t{1} << 31;
  json settings;
  for (const Option& option : option_table()) {
    if (option.is_flag()) continue;
    const json value =
        option.support == Support::Obsolete ? json(0) : setting_value(config.options, option);
    settings[std::string(option.name)] = value;
    for (const std::string& alias : split_words(option.aliases)) settings[alias] = value;
  }
  if (!config.options.is_set("ASSERTIONS")) settings["ASSERTIONS"] = config.assertions ? 1 : 0;
  const uint64_t most_memory = config.memory.maximum.value_or(config.memory.initial.value_or(0));
  settings.update({{"CAN_ADDRESS_2GB", most_memory > kFirstHighAddress},
                   {"ENVIRONMENT_MAY_BE_NODE", config.environments.node},
                   {"ENVIRONMENT_MAY_BE_SHELL", false},
                   {"ENVIRONMENT_MAY_BE_WEB", config.environments.web},
                   {"ENVIRONMENT_MAY_BE_WORKER", config.environments.worker},
                   {"EXPORT_ES6", config.format == ScriptFormat::EsModule},
                   {"MODULARIZE", config.format != ScriptFormat::Classic},
                   {"OPT_LEVEL", config.optimization.speed},
                   {"PTHREADS", uses_threads(config)},
                   {"SHARED_MEMORY", uses_threads(config)},
                   {"USE_PTHREADS", uses_threads(config)},
                   {"WASM_EXCEPTIONS", true}});
  return settings;
}

// Whether each file that an evaluation read still has the same text.
bool is_current(const json& evaluation) {
  return llvm::all_of(evaluation.at("files").items(), [](const auto& file) {
    std::error_code ignored;
    return std::filesystem::is_regular_file(file.key(), ignored) &&
           file.value() == read_file(file.key());
  });
}

// Starting Node takes longer than the rest of a small link.
json evaluate(const Config& config, const Strings& files) {
  const std::string job = json_text({{"files", files}, {"settings", visible_settings(config)}});
  const Memo memo("js-libraries", std::filesystem::current_path().string() + "\n" + job);
  const json kept = json::parse(memo.recall().value_or(""), nullptr, false);
  if (kept.is_object() && is_current(kept)) return kept.at("definitions");

  ScratchFolder scratch;
  const Path output = scratch.file("definitions.json");
  const ProgramResult result =
      run_program({node_program(), root_folder() / "js-glue/library/evaluate.js", output}, job);
  llvm::outs() << result.output;
  if (result.failed()) fail({llvm::StringRef(result.errors).trim().str()});
  llvm::errs() << result.errors;
  const std::string text = read_file(output);
  const json evaluation = json::parse(text);
  const bool was_silent = result.output.empty() && result.errors.empty();
  if (was_silent && evaluation.at("areComplete")) memo.remember(text);
  return evaluation.at("definitions");
}

}  // namespace

void gather_libraries(const Config& config, UserCode& user) {
  const Strings files = config.options.list("--js-library");
  if (files.empty()) return;
  for (const json& entry : evaluate(config, files)) {
    const Strings dependencies = entry.at("dependencies");
    user.definitions[entry.at("variable")] = {
        {entry.at("origin"), entry.at("text"), {dependencies.begin(), dependencies.end()}},
        entry.at("symbol"),
        dependencies,
        entry.at("postset"),
        entry.at("isComputed"),
        entry.at("isAsync") ? Waits::IfAllowed : Waits::Unknown};
  }
}

}  // namespace kiln
