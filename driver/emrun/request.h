// What emrun's command line asks for.
#pragma once

#include <optional>

#include "support/files.h"
#include "support/text.h"

namespace kiln {

struct RunRequest {
  // An .html file, or a script to run in a bare page. Empty to serve the folder only.
  Path page;
  Strings arguments;
  Path root;
  // 0 for any that is free.
  int port = 0;

  bool opens_browser = true;
  bool headless = false;
  bool kills_browser = false;
  std::string browser;
  Strings browser_arguments;

  bool serves_after_exit = false;
  // In seconds; 0 for none.
  int timeout = 0;
  int silence_timeout = 0;
  int timeout_status = 0;
  Path stdout_log;
  Path stderr_log;
  bool verbose = false;
};

// Both paths come out canonical, and the page lies within the root. Nothing after --help.
std::optional<RunRequest> parse_run_request(const Strings& command_line);

bool is_within(const Path& path, const Path& folder);

}  // namespace kiln
