// Tries a compile with the standard headers taken from the cache.
#pragma once

#include "support/text.h"

namespace kiln {

// Returns whether the step is done. If not, nothing has been said and it has to run as it stands.
// With `explain`, says why the cache was or was not used.
bool compile_with_cached_headers(const Strings& step, bool explain);

}  // namespace kiln
