#include "support/failures.h"

#include <csignal>

#include "support/diagnostics.h"
#include "support/process.h"

namespace kiln {

int run_reporting_failures(const std::function<int()>& command) {
  try {
    return command();
  } catch (const Interrupted& interrupt) {
    // Our files are gone by now. Dying of the signal tells make and the shell to stop too.
    std::raise(interrupt.signal);
  } catch (const BuildFailed&) {
    return 1;
  } catch (const std::exception& error) {
    report_error({error.what()});
  }
  return 1;
}

}  // namespace kiln
