#include <emscripten/bind.h>

#include "api.h"

using namespace emscripten;

EMSCRIPTEN_BINDINGS(calls) {
  function("add", &add);
  function("mix", &mix);
  function("last_byte", &last_byte);
  function("echo", &echo);
  // The fastest way that embind has for an array.
  function(
      "last_number", +[](const val& numbers) {
        return last_number(convertJSArrayToNumberVector<float>(numbers));
      });
  class_<Counter>("Counter").constructor<>().function("add", &Counter::add);
  class_<Average>("Average").constructor<>().function("include", &Average::include);
}
