// wasm2js ends every integer operation in `| 0`, and only drops those that change nothing at the
// level that also rounds constant addresses down.
#pragma once

#include <string>
#include <string_view>

namespace kiln {

// Without the `| 0` after an operation that gives a signed integer anyway.
std::string without_spare_coercions(std::string_view functions);

}  // namespace kiln
