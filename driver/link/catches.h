// Whether a program can do without wasm's exception handling, which neither Binaryen's Asyncify nor
// wasm2js can translate.
#pragma once

#include "link/inputs.h"
#include "link/wasm_module.h"

namespace kiln {

struct Catches {
  // Each reads like "main in a.cpp".
  Strings of_exceptions;
  Strings of_longjmp;

  [[nodiscard]] bool any() const { return !of_exceptions.empty() || !of_longjmp.empty(); }
  // The first few of each kind, as notes.
  [[nodiscard]] Strings describe() const;
};

// The user's functions in a freshly linked module, with its names, that have a `catch` or a setjmp.
Catches find_catches(const WasmModule& wasm, const LinkInputs& inputs,
                     const Strings& system_libraries);

}  // namespace kiln
