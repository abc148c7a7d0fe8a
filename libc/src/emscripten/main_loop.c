#include <emscripten.h>
#include <emscripten/eventloop.h>

#include "host.h"

// Returns false if there is one already.
bool __host_set_main_loop(em_arg_callback_func callback, void* data, int fps);

void emscripten_set_main_loop_arg(em_arg_callback_func callback, void* data, int fps,
                                  bool simulate_infinite_loop) {
  if (!__host_set_main_loop(callback, data, fps)) {
    __abort_with("there is a main loop already; call emscripten_cancel_main_loop first");
  }
  if (simulate_infinite_loop) emscripten_unwind_to_js_event_loop();
}

// JavaScript makes the call, and unlike wasm it may pass an argument too many.
void emscripten_set_main_loop(em_callback_func callback, int fps, bool simulate_infinite_loop) {
  emscripten_set_main_loop_arg((em_arg_callback_func)callback, NULL, fps, simulate_infinite_loop);
}
