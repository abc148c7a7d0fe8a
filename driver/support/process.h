// Owns every child process, its output, and interrupts.
#pragma once

#include <exception>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "support/text.h"

namespace kiln {

// Unwinds the build after SIGINT, SIGTERM or SIGHUP, so that its files are cleaned up.
struct Interrupted : std::exception {
  int signal = 0;
};

// While this lives, those signals wait until we next wait for a child, and arrive as Interrupted.
class DeferredInterrupts {
 public:
  DeferredInterrupts();
  DeferredInterrupts(const DeferredInterrupts&) = delete;
  DeferredInterrupts& operator=(const DeferredInterrupts&) = delete;
  ~DeferredInterrupts();
};

// Work for a forked child; returns its exit status. Clang and LLD keep global state, so they only
// ever run in one.
using Task = std::function<int()>;

struct TaskResult {
  int status = 0;
  // The signal that killed the child, if any.
  int signal = 0;
  // What it wrote to stderr, where that was captured.
  std::string errors;
  // From its start to its end, by the clock.
  double seconds = 0;

  [[nodiscard]] bool failed() const { return status != 0 || signal != 0; }
};

enum class Stderr { Inherit, Capture };

// Runs up to `at_once` tasks at a time. `finished` hears of each in the order given, and stops the
// others by throwing.
void run_tasks(const std::vector<Task>& tasks, size_t at_once, Stderr errors,
               const std::function<void(size_t index, const TaskResult&)>& finished);

TaskResult run_task(const Task& task, Stderr errors);

// Stops the build if a signal killed the child. `activity` reads like "compiling a.c".
void require_no_crash(const TaskResult& result, const std::string& activity,
                      const Strings& command);

// The number of processors, or EMCC_CORES.
size_t parallel_jobs();

struct ProgramResult : TaskResult {
  std::string output;
};

// Runs a program with `input` as its stdin, and captures its stdout and stderr.
ProgramResult run_program(const Strings& command, std::string_view input = {});

// Becomes another program, found on PATH.
[[noreturn]] void replace_process(const Strings& command);

// Pointers into `arguments`, for interfaces that take argv.
std::vector<const char*> as_argv(const Strings& arguments);

}  // namespace kiln
