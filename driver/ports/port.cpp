#include "ports/port.h"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "llvm/ADT/StringExtras.h"
#include "support/diagnostics.h"

namespace kiln {
namespace {

Path recipe_folder() { return manifest_folder() / "ports"; }

nlohmann::json read_recipe(const std::string& name) {
  return nlohmann::json::parse(read_text_file(recipe_folder() / (name + ".json")));
}

void add_with_needed(const std::string& name, std::vector<Port>& ports) {
  if (std::ranges::find(ports, name, &Port::name) != ports.end()) return;
  Port port = read_port(name);
  for (const std::string& needed : port.needs) add_with_needed(needed, ports);
  ports.push_back(std::move(port));
}

}  // namespace

Strings port_names() { return manifest_names(recipe_folder()); }

Port read_port(const std::string& name) {
  const Strings known = port_names();
  if (!llvm::is_contained(known, name)) {
    const std::string nearest = nearest_word(llvm::StringRef(name).lower(), known);
    fail({.message = format("there is no port named '{}'", name),
          .notes = {"the ports are " + llvm::join(known, ", ")},
          .fix = nearest.empty() ? "build the library yourself, with emcmake or emconfigure"
                                 : format("did you mean {}?", nearest)});
  }
  const nlohmann::json json = read_recipe(name);
  return {.name = name,
          .description = json.at("description"),
          .version = json.at("version"),
          .package = json.at("package"),
          .setting = json.at("setting"),
          .library = json.at("library"),
          .pkg_config = json.value("pkg-config", name),
          .pkg_config_version = json.value("pkg-config-version", json.at("version")),
          .needs = json.value("needs", Strings{}),
          .prepare = json.value("prepare", Strings{}),
          .tools = json.value("tools", Strings{}),
          .headers = json.at("headers"),
          .formats = json.value("formats", Strings{})};
}

std::vector<Port> with_needed_ports(const Strings& names) {
  std::vector<Port> ports;
  for (const std::string& name : names) add_with_needed(name, ports);
  return ports;
}

Manifest read_port_manifest(const Port& port, const Path& source, const Strings& header_folders) {
  nlohmann::json json = read_recipe(port.name);
  for (const char* key : {"sources", "exclude", "include"}) {
    Strings paths = json.value(key, Strings{});
    for (std::string& path : paths) path = source / path;
    json[key] = paths;
  }
  for (const std::string& folder : header_folders) json["include"].push_back(folder);
  // Upstream's warnings are not the user's to fix, and the cache's place stays out of the objects.
  Strings flags{"-O2", "-w", "-DNDEBUG",
                format("-ffile-prefix-map={}={}", source.native(), port.name)};
  append(flags, json.value("flags", Strings{}));
  json["flags"] = flags;
  return parse_manifest(port.library, json);
}

std::string list_ports() {
  std::string text;
  for (const std::string& name : port_names()) {
    const Port port = read_port(name);
    text += format("  {0,-12}{1,-9}{2}\n", name, port.version, port.description);
  }
  return text;
}

}  // namespace kiln
