// emrun: runs a page in a browser, and relays its program's output and exit status.
#include <csignal>

#include "emrun/browser.h"
#include "emrun/pages.h"
#include "emrun/server.h"
#include "support/diagnostics.h"
#include "support/failures.h"
#include "support/process.h"

namespace kiln {
namespace {

// Sleeps for a moment, which an interrupt ends by unwinding.
void pause_briefly() {
  constexpr timespec kMoment{.tv_nsec = 20'000'000};
  sigset_t interrupts;
  // Those that DeferredInterrupts holds back. A connection that breaks is no reason to stop.
  sigprocmask(SIG_BLOCK, nullptr, &interrupts);
  sigdelset(&interrupts, SIGCHLD);
  sigdelset(&interrupts, SIGPIPE);
  Interrupted interrupt;
  interrupt.signal = sigtimedwait(&interrupts, nullptr, &kMoment);
  if (interrupt.signal > 0) throw Interrupted(interrupt);
}

int run(const Strings& command_line) {
  set_program_name("emrun");
  const std::optional<RunRequest> request = parse_run_request(command_line);
  if (!request) return 0;
  if (!request->page.empty() && !page_reports(*request)) {
    warn({.message = "this page will not report its output or its exit",
          .fix = "link it with --emrun"});
  }

  const DeferredInterrupts deferred;
  Session session(*request);
  PageServer server(*request, session);
  std::optional<Browser> browser;
  if (request->opens_browser) browser.emplace(*request, server.page_url());
  server.start();
  if (!request->headless || !browser) inform("serving " + server.page_url());
  for (;; pause_briefly()) {
    if (const std::optional<int> status = session.outcome()) return *status;
    if (browser) browser->check();
  }
}

}  // namespace
}  // namespace kiln

int main(int argc, char** argv) {
  return kiln::run_reporting_failures([&] { return kiln::run({argv, argv + argc}); });
}
