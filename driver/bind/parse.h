// Has Clang parse the headers. Only call this in a child process.
#pragma once

#include <optional>
#include <set>

#include "bind/api.h"
#include "support/files.h"

namespace kiln {

struct HeaderParse {
  // Absolute.
  std::vector<Path> headers;
  // The `-cc1` command that parses `source`, which the parse writes itself.
  Strings step;
  Path source;
  // The symbols that the link's inputs define.
  std::set<std::string> symbols;
};

// Gives nothing if Clang has reported errors.
std::optional<Api> parse_headers(const HeaderParse& request);

}  // namespace kiln
