// wasm2js reads and writes memory through typed arrays, which round a misaligned address down and
// ignore one that is out of bounds, as an overflowed stack's is. A DataView does neither.
#pragma once

#include <string>
#include <string_view>

namespace kiln {

// The variable that the rewritten code expects the DataView in. Bytes are still read from HEAP8 and
// HEAPU8.
inline constexpr std::string_view kDataView = "kiln$view";

// With `shortens`, each kind of access becomes a function, which is smaller and slower.
std::string rewrite_memory_accesses(std::string_view functions, bool shortens);

}  // namespace kiln
