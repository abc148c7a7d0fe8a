// How files reach a program: in a package, or from the host. docs/files.md gives the format.
#pragma once

#include "link/inputs.h"
#include "options/config.h"
#include "support/files.h"

namespace kiln {

// Writes the .data file for --preload-file, and adds an object to `inputs` for --embed-file.
void package_files(const Config& config, LinkInputs& inputs, ScratchFolder& scratch,
                   Outputs& outputs);

// What makes LLD take the parts of the file system that the settings ask for.
Strings file_system_link_flags(const Options& options);

}  // namespace kiln
