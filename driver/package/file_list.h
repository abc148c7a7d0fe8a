// From --preload-file, --embed-file and --exclude-file to the files that they mean.
#pragma once

#include <map>
#include <string>
#include <string_view>

#include "options/options.h"
#include "support/files.h"

namespace kiln {

// The host file for each absolute path in the program's file system, or an empty path for a
// directory. A directory sorts before what it holds.
using FileList = std::map<std::string, Path>;

// `flag` is --preload-file or --embed-file.
FileList list_files(const Options& options, std::string_view flag);

}  // namespace kiln
