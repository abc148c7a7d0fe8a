#include "emrun/request.h"

#include <algorithm>
#include <map>

#include "llvm/Support/raw_ostream.h"
#include "support/diagnostics.h"

namespace kiln {
namespace {

namespace fs = std::filesystem;

// Emscripten's, so that a page keeps its origin, and with that its stored data.
constexpr int kDefaultPort = 6931;
constexpr int kHighestPort = 65535;
// As the timeout command gives.
constexpr int kTimeoutStatus = 124;

struct Flag {
  const char* name;
  // Null for a flag without one.
  const char* value;
  const char* help;
};

constexpr Flag kFlags[] = {
    {"--headless", nullptr, "Run in Chromium without a window, and close it afterwards."},
    {"--browser", "PROGRAM", "Open the page with this, and not with the desktop's browser."},
    {"--browser-args", "WORDS", "More arguments for the browser."},
    {"--kill-exit", nullptr, "Close that browser when the program exits."},
    {"--no-browser", nullptr, "Only serve, and print the address."},
    {"--port", "NUMBER", "The default is 6931, and with --headless 0, which is any free one."},
    {"--hostname", "NAME", "localhost or 127.0.0.1: emrun listens on loopback only."},
    {"--serve-root", "FOLDER", "Serve this, and not the page's own folder."},
    {"--serve-after-exit", nullptr, "Go on serving when the program has exited."},
    {"--serve-after-close", nullptr, "No effect: closing the page never stops emrun."},
    {"--no-emrun-detect", nullptr, "No effect."},
    {"--timeout", "SECONDS", "Give up after this long."},
    {"--silence-timeout", "SECONDS", "Give up after this long without output."},
    {"--timeout-returncode", "STATUS", "Exit with this on giving up; the default is 124."},
    {"--log-stdout", "FILE", "Append the program's stdout to this file instead."},
    {"--log-stderr", "FILE", "The same for stderr."},
    {"--verbose", nullptr, "Show each request, and what the browser prints."},
    {"--help", nullptr, "Show this."},
};

void print_help() {
  llvm::outs() << "usage: emrun [OPTION]... PAGE.html|SCRIPT.js|FOLDER [--] [ARGUMENT]...\n\n";
  for (const Flag& flag : kFlags) {
    const std::string usage = format("{} {}", flag.name, flag.value != nullptr ? flag.value : "");
    llvm::outs() << format("  {0,-28} {1}\n", usage, flag.help);
  }
}

[[noreturn]] void refuse_flag(const std::string& name) {
  Strings known;
  for (const Flag& flag : kFlags) known.emplace_back(flag.name);
  const std::string nearest = nearest_word(name, known);
  fail({.message = format("unknown option {}", name),
        .fix = nearest.empty() ? "see emrun --help" : format("did you mean {}?", nearest)});
}

class CommandLine {
 public:
  explicit CommandLine(const Strings& words) {
    auto word = words.begin() + 1;
    for (; word != words.end() && *word != "--"; ++word) {
      const auto [spelling, value] = llvm::StringRef(*word).split('=');
      const std::string name = replace_all(spelling, "_", "-");
      const Flag* flag = std::ranges::find(kFlags, name, &Flag::name);
      if (flag == std::end(kFlags)) {
        if (operands_.empty() && word->starts_with('-')) refuse_flag(name);
        operands_.push_back(*word);
      } else if (flag->value == nullptr || spelling != *word) {
        values_[name] = value;
      } else if (++word != words.end()) {
        values_[name] = *word;
      } else {
        fail({format("{} needs its {}", name, flag->value)});
      }
    }
    if (word != words.end()) operands_.insert(operands_.end(), word + 1, words.end());
  }

  [[nodiscard]] const Strings& operands() const { return operands_; }
  [[nodiscard]] bool has(const char* name) const { return values_.contains(name); }
  [[nodiscard]] std::string text(const char* name) const {
    return has(name) ? values_.at(name) : "";
  }

  [[nodiscard]] int number(const char* name, int otherwise, int highest = INT_MAX) const {
    int value = otherwise;
    if (has(name) && (llvm::StringRef(values_.at(name)).getAsInteger(10, value) || value < 0 ||
                      value > highest)) {
      fail({format("{} takes a whole number from 0 to {}, not '{}'", name, highest, text(name))});
    }
    return value;
  }

 private:
  std::map<std::string, std::string> values_;
  Strings operands_;
};

Path existing_path(const std::string& path) {
  if (!fs::exists(path)) fail({format("no such file or directory: '{}'", path)});
  return fs::canonical(path);
}

void locate_files(const CommandLine& line, RunRequest& request) {
  if (line.operands().empty()) {
    fail({.message = "expected a page to run", .fix = "for example: emrun program.html"});
  }
  const Path target = existing_path(line.operands().front());
  const bool is_folder = fs::is_directory(target);
  request.page = is_folder ? "" : target;
  request.root = is_folder ? target : target.parent_path();
  if (line.has("--serve-root")) request.root = existing_path(line.text("--serve-root"));
  if (!is_within(target, request.root)) {
    fail({format("{} lies outside --serve-root {}", target.string(), request.root.string())});
  }
}

}  // namespace

bool is_within(const Path& path, const Path& folder) {
  return std::ranges::mismatch(folder, path).in1 == folder.end();
}

std::optional<RunRequest> parse_run_request(const Strings& command_line) {
  const CommandLine line(command_line);
  if (line.has("--help")) {
    print_help();
    return std::nullopt;
  }
  if (line.has("--hostname") && !is_listed("localhost 127.0.0.1", line.text("--hostname"))) {
    fail({.message = "emrun listens on loopback only",
          .fix = "leave out --hostname; for another device, forward the port with ssh or adb"});
  }
  const bool headless = line.has("--headless");
  RunRequest request{
      .port = line.number("--port", headless ? 0 : kDefaultPort, kHighestPort),
      .opens_browser = !line.has("--no-browser"),
      .headless = headless,
      .kills_browser = headless || line.has("--kill-exit"),
      .browser = line.text("--browser"),
      .browser_arguments = split_command_line(line.text("--browser-args")),
      .serves_after_exit = line.has("--serve-after-exit"),
      .timeout = line.number("--timeout", 0),
      .silence_timeout = line.number("--silence-timeout", 0),
      .timeout_status = line.number("--timeout-returncode", kTimeoutStatus),
      .stdout_log = line.text("--log-stdout"),
      .stderr_log = line.text("--log-stderr"),
      .verbose = line.has("--verbose"),
  };
  locate_files(line, request);
  request.arguments.assign(line.operands().begin() + 1, line.operands().end());
  return request;
}

}  // namespace kiln
