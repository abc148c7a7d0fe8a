// What emrun serves beyond the files themselves.
#pragma once

#include "emrun/request.h"

namespace kiln {

// GET gives the relay's script, and POST takes its reports.
inline constexpr const char* kRelayPath = "/-emrun-relay";

std::string relay_script(const RunRequest& request);

// Where the page is served, starting with a slash and not yet encoded.
std::string page_path(const RunRequest& request);

// The user's page, or a bare one around the user's script.
std::string page_with_relay(const RunRequest& request);

// Whether the page tells the relay what its program does.
bool page_reports(const RunRequest& request);

}  // namespace kiln
