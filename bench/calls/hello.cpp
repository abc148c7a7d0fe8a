#include <emscripten/bind.h>

std::string greet(const std::string& name) { return "Hello, " + name; }

EMSCRIPTEN_BINDINGS(hello) { emscripten::function("greet", &greet); }
