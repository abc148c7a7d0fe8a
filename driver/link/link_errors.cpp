#include "link/link_errors.h"

#include <algorithm>
#include <map>
#include <set>

#include "link/damaged_inputs.h"
#include "link/object_scan.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/MathExtras.h"
#include "llvm/Support/raw_ostream.h"
#include "options/unsupported.h"
#include "support/diagnostics.h"

namespace kiln {
namespace {

constexpr llvm::StringRef kErrorPrefix = "wasm-ld: error: ";
constexpr llvm::StringRef kUndefined = ": undefined symbol: ";
constexpr llvm::StringRef kMissingExport = "symbol exported via --export not found: ";
constexpr llvm::StringRef kTooSmall = " memory too small, ";
constexpr llvm::StringRef kForeignFile = "unknown file type: ";
constexpr llvm::StringRef kForeignMember = "' is neither Wasm object file nor LLVM bitcode";
constexpr size_t kMostSymbols = 20;
constexpr size_t kMostReferences = 3;

// `undefined` has the file that LLD blamed for each symbol.
void report_undefined(const std::map<std::string, std::string>& undefined,
                      const LinkInputs& inputs) {
  std::set<std::string> names;
  for (const auto& entry : undefined) {
    if (names.size() < kMostSymbols) names.insert(entry.first);
  }
  auto references = find_references(inputs, names);
  for (const std::string& name : names) {
    std::set<std::string>& users = references[name];
    if (users.empty()) users.insert(inputs.display_name(undefined.at(name)));
    Diagnostic diagnostic{"undefined symbol: " + name};
    for (const std::string& user : users) {
      if (diagnostic.notes.size() < kMostReferences)
        diagnostic.notes.push_back("wanted by " + user);
    }
    if (name == *names.rbegin())
      diagnostic.fix = "add the source, object or library that defines it";
    if (name == "emscripten_sleep") diagnostic.fix = "link with -sASYNCIFY or -sJSPI";
    if (const auto feature = explain_unsupported(Request::Symbol, name)) {
      diagnostic.notes.push_back(feature->message);
      diagnostic.fix = feature->fix;
    }
    report_error(diagnostic);
  }
  if (undefined.size() > names.size()) {
    report_error({format("{} more symbols are undefined", undefined.size() - names.size())});
  }
}

std::string name_inputs(const LinkInputs& inputs) {
  const Strings files = inputs.files();
  Strings names;
  for (const std::string& file : llvm::ArrayRef(files).take_front(kMostReferences)) {
    names.push_back(inputs.display_name(file));
  }
  const size_t more = files.size() - names.size();
  return llvm::join(names, ", ") + (more == 0 ? "" : format(" and {} more", more));
}

Diagnostic describe_too_small(const Config& config, bool initial, uint64_t needed) {
  const char* setting = initial ? "INITIAL_MEMORY" : "MAXIMUM_MEMORY";
  const std::string size = format_size(llvm::alignTo(needed, kWasmPageSize));
  return {.message = format("the stack and static data need {}, more than the {} memory", size,
                            initial ? "initial" : "maximum"),
          .notes = {"that is set by " + config.options.origin(setting)},
          .fix = format("raise it with -s{}={}", setting, size)};
}

}  // namespace

std::optional<uint64_t> memory_needed(const TaskResult& result) {
  llvm::StringRef figure = llvm::StringRef(result.errors).split(kTooSmall).second;
  uint64_t bytes = 0;
  if (figure.consumeInteger(10, bytes)) return {};
  return bytes;
}

void report_link_result(const Config& config, const LinkInputs& inputs, const Strings& command,
                        const TaskResult& result) {
  std::map<std::string, std::string> undefined;
  std::string others;
  bool has_foreign_input = false;
  for (const llvm::StringRef line : llvm::split(llvm::StringRef(result.errors).rtrim(), '\n')) {
    llvm::StringRef message = line;
    const bool is_error = message.consume_front(kErrorPrefix);
    if (is_error && message.contains(kUndefined)) {
      const auto [file, symbol] = message.split(kUndefined);
      undefined.emplace(symbol, file);
    } else if (is_error && message.consume_front(kMissingExport)) {
      report_error({.message = format("undefined exported symbol: _{}", message),
                    .fix = "define it, with extern \"C\" in C++, or take it out of "
                           "EXPORTED_FUNCTIONS"});
    } else if (is_error && message.contains(kTooSmall)) {
      report_error(describe_too_small(config, message.starts_with("initial"),
                                      memory_needed(result).value_or(0)));
    } else if (is_error && message.consume_front("--shared-memory is disallowed by ")) {
      report_error({.message = format("{} was compiled without threads",
                                      inputs.for_display(message.split(" because").first.str())),
                    .fix = "give its compile line -pthread too"});
    } else if (message.starts_with(kForeignFile) || message.ends_with(kForeignMember)) {
      has_foreign_input = true;
    } else if (!line.empty()) {
      others += line.str() + "\n";
    }
  }
  if (!result.failed()) {
    if (!config.quiet) llvm::errs() << inputs.for_display(others);
    if (has_foreign_input) report_damaged_inputs(inputs, warn);
    return;
  }
  // Such a file is then the reason for whatever else went wrong.
  const bool is_unexplained = has_foreign_input || !others.empty() || result.signal != 0;
  if (is_unexplained && report_damaged_inputs(inputs, report_error)) throw BuildFailed();
  llvm::errs() << inputs.for_display(has_foreign_input && undefined.empty() ? result.errors
                                                                            : others);
  require_no_crash(result, "linking " + name_inputs(inputs), command);
  if (!undefined.empty()) report_undefined(undefined, inputs);
  throw BuildFailed();
}

}  // namespace kiln
