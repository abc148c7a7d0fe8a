#include "ports/prefix.h"

#include "libraries/build_lock.h"
#include "libraries/cache.h"
#include "llvm/ADT/StringExtras.h"
#include "ports/source.h"
#include "support/installation.h"

namespace kiln {
namespace fs = std::filesystem;
namespace {

std::string pkg_config_file(const Port& port, const std::string& fingerprint) {
  Strings required;
  for (const std::string& name : port.needs) required.push_back(read_port(name).pkg_config);
  return llvm::join(
      Strings{"# " + fingerprint, "prefix=${pcfiledir}/../..", "libdir=${prefix}/lib",
              "includedir=${prefix}/include", "Name: " + port.name,
              "Description: " + port.description, "Version: " + port.pkg_config_version,
              "Requires: " + llvm::join(required, " "),
              "Cflags: -I" + llvm::join(header_folders(port, "${prefix}"), " -I"),
              "Libs: -L${libdir} -l" + port.library, ""},
      "\n");
}

void publish(const Port& port, const CachedLibrary& library) {
  // It is written last, so it also says which build the rest is from.
  const Path description = ports_prefix() / "lib/pkgconfig" / (port.pkg_config + ".pc");
  const std::string text = pkg_config_file(port, library.fingerprint);
  if (fs::exists(description) && read_file(description) == text) return;

  const BuildLock lock(ports_prefix() / port.name);
  Outputs outputs;
  const auto write = [&](const Path& file, const std::string& contents) {
    fs::create_directories(file.parent_path());
    outputs.write(file, contents);
  };
  const Path folder = port_folder(port);
  for (const Path& header : fs::recursive_directory_iterator(folder / "include")) {
    if (fs::is_regular_file(header))
      write(ports_prefix() / header.lexically_relative(folder), read_file(header));
  }
  write(ports_prefix() / format("lib/lib{}.a", port.library), read_file(library.archive));
  write(description, text);
  outputs.commit();
}

}  // namespace

Path ports_prefix() { return user_cache_folder() / "ports"; }

Path build_port(const Port& port, const Variant& wanted) {
  Strings headers;
  for (const Port& used : with_needed_ports({port.name})) {
    provide_source(used);
    append(headers, header_folders(used, port_folder(used)));
  }
  // These two would only tune the code, and cost a user another build.
  Variant variant = wanted;
  variant.lto = variant.small = false;
  const CachedLibrary library =
      cached_library(read_port_manifest(port, port_folder(port) / "source", headers), variant);
  if (variant.name().empty()) publish(port, library);
  return library.archive;
}

}  // namespace kiln
