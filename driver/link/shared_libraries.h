// Shared libraries, linked statically.
//
// A shared library is an archive. Its own objects are named `LIBRARY::OBJECT`, after those of the
// shared libraries that it needs; the members of the static libraries that it needs keep their
// names. A program takes every object of each LIBRARY once, however many paths lead to it, and
// the other members only as they are needed.
#pragma once

#include <string>

#include "link/inputs.h"
#include "support/files.h"

namespace kiln {

std::string make_shared_library(const std::string& name, const LinkInputs& inputs);

// Puts the objects of the shared libraries among `inputs` first, which is also the order in which
// a dynamic linker would run their constructors.
void unpack_shared_libraries(LinkInputs& inputs, ScratchFolder& scratch);

}  // namespace kiln
