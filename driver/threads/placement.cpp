#include "threads/placement.h"

namespace kiln {
namespace {

// These keep no state that threads would have to share. All else runs on the main thread.
constexpr std::string_view kLocalModules =
    "host/checks.js host/files.js host/limits.js host/memory.js host/pointer-casts.js "
    "host/process.js host/proxied-main.js "
    "host/random.js host/threads.js host/throw-sites.js host/time-zone.js host/time.js";

}  // namespace

std::string forwarder_of(const GlueSymbol& symbol) {
  if (symbol.name == "__host_unwind") return {};
  if (symbol.name == "__host_file_list") return "onMainThread";
  if (symbol.module == "host/snippets.js") return "withCurrentViews";
  if (symbol.module == "host/stdio.js") {
    return is_listed("__host_read __host_seek_input", symbol.name) ? "atInput" : "atOutput";
  }
  return is_listed(kLocalModules, symbol.module) ? "" : "onMainThread";
}

}  // namespace kiln
