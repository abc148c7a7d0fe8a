// The TypeScript declarations of an API that --bind-header found.
#pragma once

#include "bind/api.h"

namespace kiln {

// A part of a .d.ts file.
struct TypeScript {
  // Top-level declarations.
  std::string types;
  // Members of the module's interface.
  std::string members;
};

TypeScript write_typescript(const Api& api);

// Whether a type or a parameter cannot have this name, or the declarations need it themselves.
bool is_reserved_in_typescript(std::string_view name);

// By `element_code` in emscripten/wire.h.
std::string typed_array_name(int code);

}  // namespace kiln
