#include "link/link_errors.h"

#include <algorithm>
#include <map>
#include <set>

#include "link/object_scan.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/MathExtras.h"
#include "llvm/Support/raw_ostream.h"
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
    if (users.empty()) users.insert(inputs.for_display(undefined.at(name)));
    Diagnostic diagnostic{"undefined symbol: " + name};
    for (const std::string& user : users) {
      if (diagnostic.notes.size() < kMostReferences)
        diagnostic.notes.push_back("wanted by " + user);
    }
    if (name == *names.rbegin())
      diagnostic.fix = "add the source, object or library that defines it";
    if (name == "emscripten_sleep") diagnostic.fix = "link with -sASYNCIFY or -sJSPI";
    report_error(diagnostic);
  }
  if (undefined.size() > names.size()) {
    report_error({format("{} more symbols are undefined", undefined.size() - names.size())});
  }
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

void report_link_result(const Config& config, const LinkInputs& inputs, const TaskResult& result) {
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
  if (!others.empty() && (result.failed() || !config.quiet)) {
    llvm::errs() << inputs.for_display(others);
  }
  if (has_foreign_input) {
    const std::vector<Diagnostic> foreign = describe_foreign_inputs(inputs);
    std::ranges::for_each(foreign, result.failed() ? report_error : warn);
    // Such a file is then the reason that symbols are undefined.
    if (result.failed() && !foreign.empty()) throw BuildFailed();
    if (result.failed() && undefined.empty()) llvm::errs() << result.errors;
  }
  if (!undefined.empty()) report_undefined(undefined, inputs);
  if (result.failed()) throw BuildFailed();
}

}  // namespace kiln
