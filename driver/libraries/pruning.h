// Drops from the cache what has long gone unused, such as the libraries of an earlier Kiln.
#pragma once

#include "support/files.h"

namespace kiln {

// Call this before looking for an entry, or making it. It marks the entry as used, and keeps all of
// the cache in place until this process ends.
Path use_cache_entry(const Path& entry);

}  // namespace kiln
