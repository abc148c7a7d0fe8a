#include "ports/requests.h"

#include <algorithm>

#include "libraries/system_libraries.h"
#include "llvm/ADT/StringExtras.h"
#include "ports/prefix.h"
#include "ports/source.h"
#include "support/diagnostics.h"

namespace kiln {
namespace {

// A port is always built with all of its formats, so a list only has to be checked.
void check_formats(const Port& port, const Strings& formats) {
  for (const std::string& name : formats) {
    if (name.empty() || llvm::is_contained(port.formats, llvm::StringRef(name).lower())) continue;
    fail({.message = format("the port {} cannot read the format '{}'", port.name, name),
          .fix = "use " + join_alternatives(port.formats)});
  }
}

// Takes NAME or NAME:formats=a,b.
std::string parse_request(llvm::StringRef request) {
  auto [name, option] = request.split(':');
  const Port port = read_port(name.str());
  if (option.empty()) return port.name;
  if (port.formats.empty() || !option.consume_front("formats=")) {
    fail(
        {.message = format("the port {} has no option '{}'", name, option), .fix = "leave it out"});
  }
  check_formats(port, split_words(replace_all(option, ",", " ")));
  return port.name;
}

std::vector<Port> requested_ports(const Options& options) {
  Strings names;
  for (const std::string& request : options.list("--use-port"))
    names.push_back(parse_request(request));
  // Most builds have no such setting, and read no recipe.
  if (std::ranges::any_of(options.given(), [](const auto& given) {
        return given.first->name.starts_with("USE_");
      })) {
    for (const std::string& name : port_names()) {
      if (options.enabled(read_port(name).setting)) names.push_back(name);
    }
  }
  std::vector<Port> ports = with_needed_ports(names);
  for (const Port& port : ports) {
    if (!port.formats.empty())
      check_formats(port, options.list(llvm::StringRef(port.name).upper() + "_FORMATS"));
  }
  return ports;
}

}  // namespace

Strings port_compile_flags(const Config& config) {
  Strings flags;
  for (const Port& port : requested_ports(config.options)) {
    if (!config.dry_run) provide_source(port);
    for (const std::string& folder : header_folders(port, port_folder(port))) {
      append(flags, {"-isystem", folder});
    }
  }
  return flags;
}

LinkedPorts linked_ports(const Config& config) {
  LinkedPorts linked;
  for (const Port& port : requested_ports(config.options)) {
    linked.libraries.push_back(port.library);
    // Two objects from -r would each have a copy.
    if (config.relocatable && !config.shared) continue;
    linked.archives.push_back(config.dry_run ? ports_prefix() / format("lib/lib{}.a", port.library)
                                             : build_port(port, wanted_variant(config)));
  }
  return linked;
}

std::string port_with_library(const std::string& library) {
  for (const std::string& name : port_names()) {
    if (read_port(name).library == library) return name;
  }
  return {};
}

}  // namespace kiln
