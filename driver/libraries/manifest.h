// A library's recipe, as manifest/NAME.json gives it; docs/libraries.md has the format.
#pragma once

#include <nlohmann/json_fwd.hpp>
#include <string>
#include <vector>

#include "support/files.h"
#include "support/text.h"

namespace kiln {

// The ways in which a library can be built besides the default.
struct Variant {
  bool lto = false;
  bool scalar = false;
  // For -Os and -Oz: built at -Oz, with KILN_SMALL defined.
  bool small = false;
  bool threads = false;

  // Such as "lto-scalar"; empty for the default.
  [[nodiscard]] std::string name() const;
  // Without what a library that has only the `available` variants ignores.
  [[nodiscard]] Variant limited_to(const Strings& available) const;
};

struct LibrarySource {
  // Relative to sources_folder(), as are the paths in flags.
  std::string path;
  Strings flags;
};

struct Manifest {
  std::string name;
  // "always", "even-without-libc", "c++" or "on-request".
  std::string linked;
  // Not with Kiln itself.
  bool built_on_first_use = false;
  Strings variants;
  Strings include_folders;
  std::vector<LibrarySource> sources;
};

Path sources_folder();
Path manifest_folder();
Strings manifest_names(const Path& folder = manifest_folder());
Manifest parse_manifest(const std::string& name, const nlohmann::json& json);
Manifest read_manifest(const std::string& name);

}  // namespace kiln
