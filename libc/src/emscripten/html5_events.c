// Each event's setter tells the glue its name and number, so the glue needs no table of them.
#include <emscripten/html5.h>

// EVENT_ROOM in js-glue/html5/listeners.js.
_Static_assert(sizeof(EmscriptenTouchEvent) <= 2048 && sizeof(EmscriptenGamepadEvent) <= 2048, "");

typedef EMSCRIPTEN_RESULT listen(const char* target, void* data, bool capture, void* callback,
                                 int type, const char* name);
listen __host_listen_focus, __host_listen_fullscreen, __host_listen_gamepad, __host_listen_key,
    __host_listen_mouse, __host_listen_plain, __host_listen_pointer_lock, __host_listen_touch,
    __host_listen_ui, __host_listen_unload, __host_listen_visibility, __host_listen_wheel;

#define DEFINE_SETTER(name, number, callback_type, kind)                                           \
  EMSCRIPTEN_RESULT emscripten_set_##name##_callback(const char* target, void* data, bool capture, \
                                                     callback_type callback) {                     \
    return __host_listen_##kind(target, data, capture, callback, number, #name);                   \
  }
_EM_EVENTS(DEFINE_SETTER)

EMSCRIPTEN_RESULT emscripten_set_visibilitychange_callback(
    void* data, bool capture, em_visibilitychange_callback_func callback) {
  return __host_listen_visibility(EMSCRIPTEN_EVENT_TARGET_DOCUMENT, data, capture, callback,
                                  EMSCRIPTEN_EVENT_VISIBILITYCHANGE, "visibilitychange");
}

EMSCRIPTEN_RESULT emscripten_set_gamepadconnected_callback(void* data, bool capture,
                                                           em_gamepad_callback_func callback) {
  return __host_listen_gamepad(EMSCRIPTEN_EVENT_TARGET_WINDOW, data, capture, callback,
                               EMSCRIPTEN_EVENT_GAMEPADCONNECTED, "gamepadconnected");
}

EMSCRIPTEN_RESULT emscripten_set_gamepaddisconnected_callback(void* data, bool capture,
                                                              em_gamepad_callback_func callback) {
  return __host_listen_gamepad(EMSCRIPTEN_EVENT_TARGET_WINDOW, data, capture, callback,
                               EMSCRIPTEN_EVENT_GAMEPADDISCONNECTED, "gamepaddisconnected");
}

EMSCRIPTEN_RESULT emscripten_set_beforeunload_callback(void* data,
                                                       em_beforeunload_callback callback) {
  return __host_listen_unload(EMSCRIPTEN_EVENT_TARGET_WINDOW, data, true, callback,
                              EMSCRIPTEN_EVENT_BEFOREUNLOAD, "beforeunload");
}
