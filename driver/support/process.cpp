#include "support/process.h"

#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <sysexits.h>
#include <unistd.h>

#include <cerrno>
#include <chrono>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <filesystem>
#include <fstream>
#include <list>
#include <map>
#include <optional>
#include <system_error>

#include "llvm/Support/Threading.h"
#include "llvm/Support/raw_ostream.h"
#include "support/diagnostics.h"

namespace kiln {
namespace {

int checked(int result, const char* action) {
  if (result < 0) throw std::system_error(errno, std::generic_category(), action);
  return result;
}

// Signals are taken with sigwait() rather than handlers, which leaves no gap to race in.
const sigset_t& awaited_signals() {
  static const sigset_t signals = [] {
    sigset_t set;
    sigemptyset(&set);
    sigaddset(&set, SIGCHLD);
    for (const int signal : {SIGINT, SIGTERM, SIGHUP, SIGPIPE}) {
      struct sigaction action{};
      sigaction(signal, nullptr, &action);
      // As under nohup.
      if (action.sa_handler != SIG_IGN) sigaddset(&set, signal);
    }
    return set;
  }();
  return signals;
}

void unblock_signals() { sigprocmask(SIG_UNBLOCK, &awaited_signals(), nullptr); }

void flush_streams() {
  llvm::outs().flush();
  std::fflush(nullptr);
}

// Stands in for a child's stream. Unlike a pipe it never fills, so nobody has to drain it.
class MemoryFile {
 public:
  explicit MemoryFile(std::string_view contents = {})
      : descriptor_(checked(memfd_create("kiln", MFD_CLOEXEC), "cannot capture output")) {
    if (contents.empty()) return;
    llvm::raw_fd_ostream(descriptor_, false) << contents;
    lseek(descriptor_, 0, SEEK_SET);
  }
  MemoryFile(const MemoryFile&) = delete;
  MemoryFile& operator=(const MemoryFile&) = delete;
  ~MemoryFile() { close(descriptor_); }

  void become(int stream) const { dup2(descriptor_, stream); }

  [[nodiscard]] std::string contents() const {
    std::string text(lseek(descriptor_, 0, SEEK_END), '\0');
    checked(static_cast<int>(pread(descriptor_, text.data(), text.size(), 0)),
            "cannot read output");
    return text;
  }

 private:
  int descriptor_;
};

// Kills its process unless that has ended.
class Child {
 public:
  Child(size_t index, const Task& task, Stderr errors) : index_(index) {
    if (errors == Stderr::Capture) errors_.emplace();
    flush_streams();
    pid_ = checked(fork(), "cannot start a process");
    if (pid_ == 0) run(task);
  }
  Child(const Child&) = delete;
  Child& operator=(const Child&) = delete;
  ~Child() {
    if (pid_ == 0) return;
    kill(pid_, SIGKILL);
    waitpid(pid_, nullptr, 0);
  }

  [[nodiscard]] size_t index() const { return index_; }

  std::optional<TaskResult> poll() {
    int status = 0;
    if (checked(waitpid(pid_, &status, WNOHANG), "cannot wait for a process") == 0) return {};
    pid_ = 0;
    return TaskResult{.status = WIFEXITED(status) ? WEXITSTATUS(status) : 0,
                      .signal = WIFSIGNALED(status) ? WTERMSIG(status) : 0,
                      .errors = errors_ ? errors_->contents() : "",
                      .seconds = std::chrono::duration<double>(Clock::now() - start_).count()};
  }

 private:
  // Never unwinds: the destructors up the stack would remove the parent's files.
  [[noreturn]] void run(const Task& task) {
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    unblock_signals();
    if (errors_) errors_->become(STDERR_FILENO);
    int status = 1;
    try {
      status = task();
    } catch (const BuildFailed&) {
      status = 1;
    } catch (const std::exception& error) {
      report_error({error.what()});
    }
    flush_streams();
    _exit(status);
  }

  using Clock = std::chrono::steady_clock;

  size_t index_;
  Clock::time_point start_ = Clock::now();
  pid_t pid_ = 0;
  std::optional<MemoryFile> errors_;
};

// Unlike a step's command, this does not name temporary files, which go when the build ends.
std::string own_command_line() {
  Strings words;
  std::ifstream file("/proc/self/cmdline");
  for (std::string word; std::getline(file, word, '\0');) words.push_back(word);
  if (const char* extra = std::getenv("EMCC_CFLAGS")) {
    words.insert(words.begin(), {"env", format("EMCC_CFLAGS={}", extra)});
  }
  return quote_command_line({"cd", std::filesystem::current_path()}) + " && " +
         quote_command_line(words);
}

void await_child_or_interrupt() {
  Interrupted interrupt;
  sigwait(&awaited_signals(), &interrupt.signal);
  if (interrupt.signal != SIGCHLD) throw Interrupted(interrupt);
}

}  // namespace

DeferredInterrupts::DeferredInterrupts() {
  // A parent that ignores SIGCHLD passes that on, and our children would vanish unseen.
  std::signal(SIGCHLD, SIG_DFL);
  // A write past `ulimit -f` then fails as on a full disk.
  std::signal(SIGXFSZ, SIG_IGN);
  sigprocmask(SIG_BLOCK, &awaited_signals(), nullptr);
}

DeferredInterrupts::~DeferredInterrupts() { unblock_signals(); }

void run_tasks(const std::vector<Task>& tasks, size_t at_once, Stderr errors,
               const std::function<void(size_t, const TaskResult&)>& finished) {
  std::list<Child> running;
  std::map<size_t, TaskResult> results;
  size_t started = 0;
  size_t reported = 0;
  while (reported < tasks.size()) {
    for (; started < tasks.size() && running.size() < at_once; ++started) {
      running.emplace_back(started, tasks[started], errors);
    }
    await_child_or_interrupt();
    running.remove_if([&](Child& child) {
      std::optional<TaskResult> result = child.poll();
      if (result) results[child.index()] = *result;
      return result.has_value();
    });
    while (const auto next = results.extract(reported)) finished(reported++, next.mapped());
  }
}

TaskResult run_task(const Task& task, Stderr errors) {
  TaskResult result;
  run_tasks({task}, 1, errors, [&](size_t, const TaskResult& only) { result = only; });
  return result;
}

size_t parallel_jobs() {
  const char* chosen = std::getenv("EMCC_CORES");
  size_t count = 0;
  if (chosen != nullptr && !llvm::StringRef(chosen).getAsInteger(10, count) && count > 0) {
    return count;
  }
  return llvm::hardware_concurrency().compute_thread_count();
}

ProgramResult run_program(const Strings& command, std::string_view input) {
  const MemoryFile input_file(input);
  const MemoryFile output_file;
  const TaskResult result = run_task(
      [&]() -> int {
        input_file.become(STDIN_FILENO);
        output_file.become(STDOUT_FILENO);
        replace_process(command);
      },
      Stderr::Capture);
  return {result, output_file.contents()};
}

void replace_process(const Strings& command) {
  std::vector<const char*> argv = as_argv(command);
  argv.push_back(nullptr);
  unblock_signals();
  execvp(argv[0], const_cast<char* const*>(argv.data()));
  fail({format("cannot run {}: {}", command[0], std::generic_category().message(errno))});
}

std::vector<const char*> as_argv(const Strings& arguments) {
  std::vector<const char*> argv;
  argv.reserve(arguments.size() + 1);
  for (const std::string& argument : arguments) argv.push_back(argument.c_str());
  return argv;
}

void require_no_crash(const TaskResult& result, const std::string& activity,
                      const Strings& command) {
  // Clang exits with this status after an error in its back end.
  if (result.signal == 0 && result.status != EX_SOFTWARE) return;
  Diagnostic crash{
      .message = format("{} ended with: {}", activity,
                        result.signal == 0 ? "an internal error" : strsignal(result.signal)),
      .notes = {"the step was: " + quote_command_line(command),
                "to reproduce it: " + own_command_line()}};
  if (result.signal == SIGKILL) crash.fix = "if memory ran out, free some or set EMCC_CORES=1";
  // LLD writes through a mapping of its output.
  if (result.signal == SIGBUS) crash.fix = "if the disk that holds TMPDIR is full, free some space";
  fail(crash);
}

}  // namespace kiln
