// The option table, written out for people.
#pragma once

#include <string>

namespace kiln {

// For --help.
std::string help_text();

// docs/settings.md.
std::string reference_page();

}  // namespace kiln
