#include "emrun/browser.h"

#include <fcntl.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>

#include "llvm/Support/Program.h"
#include "support/diagnostics.h"
#include "support/process.h"

namespace kiln {
namespace {

constexpr std::string_view kChromiums = "chromium chromium-browser google-chrome microsoft-edge";

std::string find_browser(const RunRequest& request) {
  Strings names = request.headless ? split_words(kChromiums) : Strings{"xdg-open"};
  // Emscripten's name for it.
  if (request.browser == "chrome")
    names = {"google-chrome", "chromium", "chromium-browser"};
  else if (!request.browser.empty())
    names = {request.browser};
  for (const std::string& name : names) {
    if (const auto path = llvm::sys::findProgramByName(name)) return *path;
  }
  fail({.message = format("cannot find {} on PATH", join_alternatives(names)),
        .fix = "name a browser with --browser, or open the page yourself with --no-browser"});
}

Strings headless_flags(const Path& profile) {
  Strings flags{"--headless",
                "--user-data-dir=" + profile.string(),
                "--no-first-run",
                "--disable-background-networking",
                "--disable-component-update",
                "--disable-dev-shm-usage"};
  // Chromium does not start as root otherwise, and containers run tests as root.
  if (geteuid() == 0) flags.emplace_back("--no-sandbox");
  return flags;
}

// In a session of its own, so that all of its processes can be ended together, or outlive a Ctrl+C.
[[noreturn]] void become_browser(const Strings& command, const Path& log, bool ends_with_us) {
  setsid();
  if (ends_with_us) prctl(PR_SET_PDEATHSIG, SIGKILL);
  if (!log.empty()) {
    const int file = open(log.c_str(), O_WRONLY | O_CREAT | O_CLOEXEC, S_IRUSR | S_IWUSR);
    dup2(file, STDERR_FILENO);
  }
  // stdout is the program's alone.
  dup2(STDERR_FILENO, STDOUT_FILENO);
  try {
    replace_process(command);
  } catch (const BuildFailed&) {
    _exit(1);
  }
}

}  // namespace

Browser::Browser(const RunRequest& request, const std::string& url)
    : request_(request),
      log_(request.verbose ? "" : scratch_.file("log")),
      program_(find_browser(request)) {
  Strings command{program_};
  if (request.headless) {
    append(command, headless_flags(scratch_.file("profile")));
    // Being killed, it will not remove its own temporary files.
    setenv("TMPDIR", scratch_.file("").c_str(), 1);
  }
  append(command, request.browser_arguments);
  command.push_back(url);
  // So that its helpers become our children, and can be waited for before the profile is removed.
  if (request.kills_browser) prctl(PR_SET_CHILD_SUBREAPER, 1);
  pid_ = fork();
  if (pid_ < 0) fail({"cannot start a process"});
  if (pid_ == 0) become_browser(command, log_, request.kills_browser);
}

Browser::~Browser() {
  if (!request_.kills_browser) return;
  kill(-pid_, SIGKILL);
  // It may not have made its session yet.
  if (!has_ended_) kill(pid_, SIGKILL);
  while (waitpid(-pid_, nullptr, 0) > 0) continue;
}

void Browser::check() {
  int status = 0;
  if (has_ended_ || waitpid(pid_, &status, WNOHANG) == 0) return;
  has_ended_ = true;
  // A desktop's launcher hands the page to the browser and ends.
  if (status == 0 && !request_.headless) return;
  Diagnostic diagnostic{format("{} ended before the program did", program_)};
  const std::string said = log_.empty() ? "" : llvm::StringRef(read_file(log_)).trim().str();
  if (!said.empty()) diagnostic.notes.push_back(said);
  fail(diagnostic);
}

}  // namespace kiln
