// Node, which runs tests and probes, and evaluates a --js-library.
#pragma once

#include "support/files.h"

namespace kiln {

// The one that Kiln was built with; for an installed copy, the one on PATH.
Path node_program();

}  // namespace kiln
