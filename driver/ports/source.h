// A port's upstream source in the cache. It is renamed into place, so it is whole or absent.
#pragma once

#include "ports/port.h"

namespace kiln {

// Holds source/ and, with the public headers, include/. It may not exist yet.
Path port_folder(const Port& port);

// Downloads and unpacks the source, unless the cache has it.
void provide_source(const Port& port);

// What a program that uses the port has on its include path, under `prefix`.
Strings header_folders(const Port& port, const Path& prefix);

}  // namespace kiln
