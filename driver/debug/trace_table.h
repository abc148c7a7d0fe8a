// The custom section from which js-glue/runtime/source-lines.js finds a frame's file and line.
#pragma once

#include <string>

#include "debug/line_table.h"

namespace kiln {

// Lines of JSON, so that a crash only parses those of its own functions. The first is
// [files, names]. Then each function has [start, end, name, rows, inlined calls], where a row is
// the change in offset, file and line, and a call is its start, end, name, and the caller's file
// and line. A function's start and end count from the module's start, the rest from its own.
std::string trace_section(LineTable& table, std::span<const WasmFunction> functions,
                          uint32_t code_start);

}  // namespace kiln
