// --bind-header: exports what a header declares.
#pragma once

#include "bind/typescript.h"
#include "glue/symbols.h"
#include "options/config.h"

namespace kiln {

struct LinkInputs;

struct HeaderBindings {
  // The result of write_wrappers(); empty without --bind-header.
  std::string script;
  size_t thunk_count = 0;
  TypeScript typescript;

  // What the script uses of js-glue/header.
  [[nodiscard]] std::vector<const GlueSymbol*> glue() const;
  // The wasm exports that it calls itself.
  [[nodiscard]] Strings thunk_exports() const;
};

// Adds the object that the script calls to `inputs`, and warns of what cannot be bound.
HeaderBindings bind_headers(const Config& config, LinkInputs& inputs, ScratchFolder& scratch);

}  // namespace kiln
