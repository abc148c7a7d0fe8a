/* The browser's services. */
#ifndef _EMSCRIPTEN_HTML5_H
#define _EMSCRIPTEN_HTML5_H

#include <emscripten/console.h>
#include <emscripten/emscripten.h>
#include <emscripten/eventloop.h>
#include <emscripten/html5_events.h>

#ifdef __cplusplus
extern "C" {
#endif

/* A target is one of these or a CSS selector. NULL and "#canvas" mean Module.canvas. */
#define EMSCRIPTEN_EVENT_TARGET_INVALID 0
#define EMSCRIPTEN_EVENT_TARGET_DOCUMENT ((const char*)1)
#define EMSCRIPTEN_EVENT_TARGET_WINDOW ((const char*)2)
#define EMSCRIPTEN_EVENT_TARGET_SCREEN ((const char*)3)

/* Declares emscripten_set_keydown_callback and the like. A callback that returns true prevents the
   browser's own action. A null one removes the target's callbacks for that event. */
#define _EM_DECLARE_SETTER(name, number, callback_type, kind)                                      \
  EMSCRIPTEN_RESULT emscripten_set_##name##_callback(const char* target, void* data, bool capture, \
                                                     callback_type callback);
_EM_EVENTS(_EM_DECLARE_SETTER)

EMSCRIPTEN_RESULT emscripten_set_visibilitychange_callback(
    void* data, bool capture, em_visibilitychange_callback_func callback);
EMSCRIPTEN_RESULT emscripten_set_gamepadconnected_callback(void* data, bool capture,
                                                           em_gamepad_callback_func callback);
EMSCRIPTEN_RESULT emscripten_set_gamepaddisconnected_callback(void* data, bool capture,
                                                              em_gamepad_callback_func callback);
EMSCRIPTEN_RESULT emscripten_set_beforeunload_callback(void* data,
                                                       em_beforeunload_callback callback);
EMSCRIPTEN_RESULT emscripten_html5_remove_event_listener(const char* target, void* data, int type,
                                                         void* callback);
void emscripten_html5_remove_all_event_listeners(void);

/* Gives the last event that a mouse callback got. */
EMSCRIPTEN_RESULT emscripten_get_mouse_status(EmscriptenMouseEvent* status);
EMSCRIPTEN_RESULT emscripten_get_visibility_status(EmscriptenVisibilityChangeEvent* status);
/* The browser answers some time after the first call. */
EMSCRIPTEN_RESULT emscripten_get_battery_status(EmscriptenBatteryEvent* status);

/* The other two report what this one last saw. */
EMSCRIPTEN_RESULT emscripten_sample_gamepad_data(void);
int emscripten_get_num_gamepads(void);
EMSCRIPTEN_RESULT emscripten_get_gamepad_status(int index, EmscriptenGamepadEvent* status);

EMSCRIPTEN_RESULT emscripten_set_canvas_element_size(const char* target, int width, int height);
EMSCRIPTEN_RESULT emscripten_get_canvas_element_size(const char* target, int* width, int* height);
EMSCRIPTEN_RESULT emscripten_set_element_css_size(const char* target, double width, double height);
EMSCRIPTEN_RESULT emscripten_get_element_css_size(const char* target, double* width,
                                                  double* height);

#define EMSCRIPTEN_FULLSCREEN_SCALE_DEFAULT 0
#define EMSCRIPTEN_FULLSCREEN_SCALE_STRETCH 1
#define EMSCRIPTEN_FULLSCREEN_SCALE_ASPECT 2
#define EMSCRIPTEN_FULLSCREEN_SCALE_CENTER 3

#define EMSCRIPTEN_FULLSCREEN_CANVAS_SCALE_NONE 0
#define EMSCRIPTEN_FULLSCREEN_CANVAS_SCALE_STDDEF 1
#define EMSCRIPTEN_FULLSCREEN_CANVAS_SCALE_HIDEF 2

#define EMSCRIPTEN_FULLSCREEN_FILTERING_DEFAULT 0
#define EMSCRIPTEN_FULLSCREEN_FILTERING_NEAREST 1
#define EMSCRIPTEN_FULLSCREEN_FILTERING_BILINEAR 2

typedef struct EmscriptenFullscreenStrategy {
  int scaleMode;
  int canvasResolutionScaleMode;
  int filteringMode;
  em_canvasresized_callback_func canvasResizedCallback;
  void* canvasResizedCallbackUserData;
  void* canvasResizedCallbackTargetThread;
} EmscriptenFullscreenStrategy;

/* A browser grants a request only just after a click or key. With `may_wait`, one that comes at
   another time is made on the next of those. */
EMSCRIPTEN_RESULT emscripten_request_fullscreen(const char* target, bool may_wait);
EMSCRIPTEN_RESULT emscripten_request_fullscreen_strategy(
    const char* target, bool may_wait, const EmscriptenFullscreenStrategy* strategy);
EMSCRIPTEN_RESULT emscripten_exit_fullscreen(void);
EMSCRIPTEN_RESULT emscripten_get_fullscreen_status(EmscriptenFullscreenChangeEvent* status);
EMSCRIPTEN_RESULT emscripten_request_pointerlock(const char* target, bool may_wait);
EMSCRIPTEN_RESULT emscripten_exit_pointerlock(void);
EMSCRIPTEN_RESULT emscripten_get_pointerlock_status(EmscriptenPointerlockChangeEvent* status);

/* Fills the window, which needs no permission. */
EMSCRIPTEN_RESULT emscripten_enter_soft_fullscreen(const char* target,
                                                   const EmscriptenFullscreenStrategy* strategy);
EMSCRIPTEN_RESULT emscripten_exit_soft_fullscreen(void);

/* Node has no animation frames, and gets 60 timers a second. */
int emscripten_request_animation_frame(bool (*callback)(double time, void* data), void* data);
void emscripten_cancel_animation_frame(int id);
/* Goes on until the callback returns false. */
void emscripten_request_animation_frame_loop(bool (*callback)(double time, void* data), void* data);

#ifdef __cplusplus
}
#endif

#include <emscripten/html5_webgl.h>

#endif
