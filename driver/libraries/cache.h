// The cache of built libraries. An archive is named by a fingerprint of all that went into it and
// is renamed into place, so it is either whole and current or absent.
#pragma once

#include <string>

#include "libraries/manifest.h"

namespace kiln {

struct CachedLibrary {
  Path archive;
  std::string fingerprint;
};

// The library for the sources as they are now; built unless the cache has it.
CachedLibrary cached_library(const Manifest& manifest, const Variant& variant = {});

// Another variant of the library with that fingerprint; built on first use.
Path cached_variant(const std::string& name, const std::string& fingerprint,
                    const Variant& variant);

}  // namespace kiln
