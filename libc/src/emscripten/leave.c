// Ways to leave C without returning.
#include <emscripten.h>
#include <emscripten/eventloop.h>
#include <stdlib.h>

#include "host.h"

void emscripten_force_exit(int status) { exit(status); }

void emscripten_unwind_to_js_event_loop(void) {
  __host_unwind();
  __builtin_trap();
}

void emscripten_exit_with_live_runtime(void) {
  emscripten_runtime_keepalive_push();
  emscripten_unwind_to_js_event_loop();
}
