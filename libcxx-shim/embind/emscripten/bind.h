// embind: binds C++ functions and types to JavaScript. docs/embind.md describes it.
#pragma once

#include <emscripten/bind/classes.h>
#include <emscripten/bind/containers.h>
#include <emscripten/bind/functions.h>
#include <emscripten/bind/value_types.h>
#include <emscripten/val.h>

// Programs rely on these coming along.
#include <cassert>
#include <functional>

namespace emscripten {
namespace internal {

struct RunAtStart {
  explicit RunAtStart(void (*bindings)()) { bindings(); }
};

}  // namespace internal
}  // namespace emscripten

// The block that follows runs with the static constructors.
#define EMSCRIPTEN_BINDINGS(name)                                                              \
  static void embind_bindings_##name();                                                        \
  static const ::emscripten::internal::RunAtStart embind_start_##name(embind_bindings_##name); \
  static void embind_bindings_##name()
