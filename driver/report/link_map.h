// What LLD kept of each object, and where it put that.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "support/files.h"
#include "support/text.h"

namespace kiln {

// A function, or a segment of data.
struct Chunk {
  // As LLD names it: "a.o", "libx.a(a.o)" or "<internal>".
  std::string object;
  std::string name;
  uint32_t address = 0;
  uint32_t size = 0;
  // In the module.
  size_t offset = 0;
};

struct LinkMap {
  std::string module;
  // In the module's order.
  std::vector<Chunk> functions;
  std::vector<Chunk> data;
  // What LTO compiled the bitcode to.
  Strings lto_objects;
};

// Runs a link again, into `folder`, so that the real one goes just as it would without a report.
LinkMap map_link(Strings command, const Path& folder);

}  // namespace kiln
