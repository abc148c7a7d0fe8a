// Reads the flags and -s settings of Kiln's own table.
#pragma once

#include <span>

#include "options/options.h"
#include "options/words.h"
#include "support/diagnostics.h"

namespace kiln {

// Takes the option at the start of `words` and returns how many words it spans; 0 if it is not
// ours.
size_t take_own_option(std::span<const Word> words, Options& options, Errors& errors);

// The flags' or the settings' names, with their aliases, for typo hints.
Strings option_names(bool flags);

}  // namespace kiln
