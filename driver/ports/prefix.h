// Builds ports, and keeps a copy of them where find_package and pkg-config look.
#pragma once

#include "ports/port.h"

namespace kiln {

// Holds include/, lib/ and lib/pkgconfig/ for every port that has been built.
Path ports_prefix();

// The port's archive, built unless the cache has it.
Path build_port(const Port& port, const Variant& wanted);

}  // namespace kiln
