// Compiles a manifest into an archive.
#pragma once

#include <set>
#include <string>

#include "libraries/manifest.h"

namespace kiln {

struct BuiltLibrary {
  std::string archive;
  // Every source and header that went into it, relative to sources_folder().
  std::set<std::string> files_read;
};

// What Clang gets for every source of a variant, besides the manifest's flags.
Strings library_flags(const Variant& variant);

BuiltLibrary build_library(const Manifest& manifest, const Variant& variant);

}  // namespace kiln
