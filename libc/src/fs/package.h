// Packages of files, from --preload-file and --embed-file. docs/files.md gives the format.
#pragma once

#include <stddef.h>

typedef void package_reader(void* buffer, size_t size, double offset);

// Adds the package's files to the file system, without copying their bytes.
void __fs_unpack(package_reader* read);
