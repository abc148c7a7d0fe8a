#include <emscripten.h>

EMSCRIPTEN_KEEPALIVE int c_add(int a, int b) { return a + b; }
EMSCRIPTEN_KEEPALIVE int c_byte_at(const char* bytes, int index) { return bytes[index]; }
EMSCRIPTEN_KEEPALIVE const char* c_echo(const char* text) { return text; }
