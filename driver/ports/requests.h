// What --use-port and the -sUSE_ settings add to a compile and to a link.
#pragma once

#include "options/config.h"

namespace kiln {

// Fetches the sources, for their headers; nothing is compiled before a link needs it.
Strings port_compile_flags(const Config& config);

struct LinkedPorts {
  Strings archives;
  // Their names after -l.
  Strings libraries;
};

LinkedPorts linked_ports(const Config& config);

// The port that -l`library` could mean; empty if there is none.
std::string port_with_library(const std::string& library);

}  // namespace kiln
