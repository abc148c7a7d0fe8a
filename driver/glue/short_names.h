// The imports and exports that only Kiln's own JavaScript knows get short names in minified output.
#pragma once

#include "glue/program.h"

namespace kiln {

// `code` is the bundled runtime; a name that it does not spell out is left alone.
Renames choose_short_names(const Program& program, std::string_view code);

std::string rename_words(std::string_view code, const Renames& renames);

}  // namespace kiln
