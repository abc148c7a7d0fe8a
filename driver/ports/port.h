// A port's recipe, as manifest/ports/NAME.json gives it; docs/ports.md has the format.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "libraries/manifest.h"

namespace kiln {

struct Port {
  std::string name;
  std::string description;
  std::string version;
  // Debian's source package, with its release.
  std::string package;
  // The -s setting that asks for it too.
  std::string setting;
  // Its names after -l and for pkg-config.
  std::string library;
  std::string pkg_config;
  std::string pkg_config_version;
  // Other ports.
  Strings needs;
  // Shell commands that finish the unpacked source, and the host's programs that they run.
  Strings prepare;
  Strings tools;
  // The public headers, by their folder under include/.
  std::map<std::string, Strings> headers;
  // The file formats that it reads.
  Strings formats;
};

Strings port_names();

// Stops the build, listing the ports, if there is none of that name.
Port read_port(const std::string& name);

// These ports and all that they need, each once and after what it needs.
std::vector<Port> with_needed_ports(const Strings& names);

// How to compile the port, whose source is in `source`.
Manifest read_port_manifest(const Port& port, const Path& source, const Strings& header_folders);

// A line for each port.
std::string list_ports();

}  // namespace kiln
