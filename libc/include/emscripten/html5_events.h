/* The events of emscripten/html5.h. A field means what the DOM's property of that name means. */
#ifndef _EMSCRIPTEN_HTML5_EVENTS_H
#define _EMSCRIPTEN_HTML5_EVENTS_H

#include <emscripten/em_types.h>

#define EMSCRIPTEN_EVENT_KEYPRESS 1
#define EMSCRIPTEN_EVENT_KEYDOWN 2
#define EMSCRIPTEN_EVENT_KEYUP 3
#define EMSCRIPTEN_EVENT_CLICK 4
#define EMSCRIPTEN_EVENT_MOUSEDOWN 5
#define EMSCRIPTEN_EVENT_MOUSEUP 6
#define EMSCRIPTEN_EVENT_DBLCLICK 7
#define EMSCRIPTEN_EVENT_MOUSEMOVE 8
#define EMSCRIPTEN_EVENT_WHEEL 9
#define EMSCRIPTEN_EVENT_RESIZE 10
#define EMSCRIPTEN_EVENT_SCROLL 11
#define EMSCRIPTEN_EVENT_BLUR 12
#define EMSCRIPTEN_EVENT_FOCUS 13
#define EMSCRIPTEN_EVENT_FOCUSIN 14
#define EMSCRIPTEN_EVENT_FOCUSOUT 15
#define EMSCRIPTEN_EVENT_DEVICEORIENTATION 16
#define EMSCRIPTEN_EVENT_DEVICEMOTION 17
#define EMSCRIPTEN_EVENT_ORIENTATIONCHANGE 18
#define EMSCRIPTEN_EVENT_FULLSCREENCHANGE 19
#define EMSCRIPTEN_EVENT_POINTERLOCKCHANGE 20
#define EMSCRIPTEN_EVENT_VISIBILITYCHANGE 21
#define EMSCRIPTEN_EVENT_TOUCHSTART 22
#define EMSCRIPTEN_EVENT_TOUCHEND 23
#define EMSCRIPTEN_EVENT_TOUCHMOVE 24
#define EMSCRIPTEN_EVENT_TOUCHCANCEL 25
#define EMSCRIPTEN_EVENT_GAMEPADCONNECTED 26
#define EMSCRIPTEN_EVENT_GAMEPADDISCONNECTED 27
#define EMSCRIPTEN_EVENT_BEFOREUNLOAD 28
#define EMSCRIPTEN_EVENT_BATTERYCHARGINGCHANGE 29
#define EMSCRIPTEN_EVENT_BATTERYLEVELCHANGE 30
#define EMSCRIPTEN_EVENT_WEBGLCONTEXTLOST 31
#define EMSCRIPTEN_EVENT_WEBGLCONTEXTRESTORED 32
#define EMSCRIPTEN_EVENT_MOUSEENTER 33
#define EMSCRIPTEN_EVENT_MOUSELEAVE 34
#define EMSCRIPTEN_EVENT_MOUSEOVER 35
#define EMSCRIPTEN_EVENT_MOUSEOUT 36
#define EMSCRIPTEN_EVENT_CANVASRESIZED 37
#define EMSCRIPTEN_EVENT_POINTERLOCKERROR 38

#define DOM_KEY_LOCATION_STANDARD 0
#define DOM_KEY_LOCATION_LEFT 1
#define DOM_KEY_LOCATION_RIGHT 2
#define DOM_KEY_LOCATION_NUMPAD 3

#define DOM_DELTA_PIXEL 0
#define DOM_DELTA_LINE 1
#define DOM_DELTA_PAGE 2

#define EMSCRIPTEN_VISIBILITY_HIDDEN 0
#define EMSCRIPTEN_VISIBILITY_VISIBLE 1
#define EMSCRIPTEN_VISIBILITY_PRERENDER 2
#define EMSCRIPTEN_VISIBILITY_UNLOADED 3

#define EM_HTML5_SHORT_STRING_LEN_BYTES 32
#define EM_HTML5_MEDIUM_STRING_LEN_BYTES 64
#define EM_HTML5_LONG_STRING_LEN_BYTES 128

typedef struct EmscriptenKeyboardEvent {
  double timestamp;
  unsigned location;
  bool ctrlKey, shiftKey, altKey, metaKey, repeat;
  unsigned charCode, keyCode, which;
  char key[EM_HTML5_SHORT_STRING_LEN_BYTES];
  char code[EM_HTML5_SHORT_STRING_LEN_BYTES];
  char charValue[EM_HTML5_SHORT_STRING_LEN_BYTES];
  char locale[EM_HTML5_SHORT_STRING_LEN_BYTES];
} EmscriptenKeyboardEvent;
typedef bool (*em_key_callback_func)(int type, const EmscriptenKeyboardEvent* event, void* data);

/* The target and canvas positions count from inside any border and padding. */
typedef struct EmscriptenMouseEvent {
  double timestamp;
  int screenX, screenY, clientX, clientY;
  bool ctrlKey, shiftKey, altKey, metaKey;
  unsigned short button, buttons;
  int movementX, movementY;
  int targetX, targetY, canvasX, canvasY;
  int padding;
} EmscriptenMouseEvent;
typedef bool (*em_mouse_callback_func)(int type, const EmscriptenMouseEvent* event, void* data);

typedef struct EmscriptenWheelEvent {
  EmscriptenMouseEvent mouse;
  double deltaX, deltaY, deltaZ;
  unsigned deltaMode;
} EmscriptenWheelEvent;
typedef bool (*em_wheel_callback_func)(int type, const EmscriptenWheelEvent* event, void* data);

typedef struct EmscriptenTouchPoint {
  int identifier;
  int screenX, screenY, clientX, clientY, pageX, pageY;
  bool isChanged, onTarget;
  int targetX, targetY, canvasX, canvasY;
} EmscriptenTouchPoint;

typedef struct EmscriptenTouchEvent {
  double timestamp;
  int numTouches;
  bool ctrlKey, shiftKey, altKey, metaKey;
  EmscriptenTouchPoint touches[32];
} EmscriptenTouchEvent;
typedef bool (*em_touch_callback_func)(int type, const EmscriptenTouchEvent* event, void* data);

typedef struct EmscriptenUiEvent {
  int detail;
  int documentBodyClientWidth, documentBodyClientHeight;
  int windowInnerWidth, windowInnerHeight, windowOuterWidth, windowOuterHeight;
  int scrollTop, scrollLeft;
} EmscriptenUiEvent;
typedef bool (*em_ui_callback_func)(int type, const EmscriptenUiEvent* event, void* data);

typedef struct EmscriptenFocusEvent {
  char nodeName[EM_HTML5_LONG_STRING_LEN_BYTES];
  char id[EM_HTML5_LONG_STRING_LEN_BYTES];
} EmscriptenFocusEvent;
typedef bool (*em_focus_callback_func)(int type, const EmscriptenFocusEvent* event, void* data);

typedef struct EmscriptenFullscreenChangeEvent {
  bool isFullscreen, fullscreenEnabled;
  char nodeName[EM_HTML5_LONG_STRING_LEN_BYTES];
  char id[EM_HTML5_LONG_STRING_LEN_BYTES];
  int elementWidth, elementHeight, screenWidth, screenHeight;
} EmscriptenFullscreenChangeEvent;
typedef bool (*em_fullscreenchange_callback_func)(int type,
                                                  const EmscriptenFullscreenChangeEvent* event,
                                                  void* data);

typedef struct EmscriptenPointerlockChangeEvent {
  bool isActive;
  char nodeName[EM_HTML5_LONG_STRING_LEN_BYTES];
  char id[EM_HTML5_LONG_STRING_LEN_BYTES];
} EmscriptenPointerlockChangeEvent;
typedef bool (*em_pointerlockchange_callback_func)(int type,
                                                   const EmscriptenPointerlockChangeEvent* event,
                                                   void* data);

typedef struct EmscriptenVisibilityChangeEvent {
  bool hidden;
  int visibilityState;
} EmscriptenVisibilityChangeEvent;
typedef bool (*em_visibilitychange_callback_func)(int type,
                                                  const EmscriptenVisibilityChangeEvent* event,
                                                  void* data);

typedef struct EmscriptenGamepadEvent {
  double timestamp;
  int numAxes, numButtons;
  double axis[64];
  double analogButton[64];
  bool digitalButton[64];
  bool connected;
  int index;
  char id[EM_HTML5_MEDIUM_STRING_LEN_BYTES];
  char mapping[EM_HTML5_MEDIUM_STRING_LEN_BYTES];
} EmscriptenGamepadEvent;
typedef bool (*em_gamepad_callback_func)(int type, const EmscriptenGamepadEvent* event, void* data);

typedef struct EmscriptenBatteryEvent {
  double chargingTime, dischargingTime, level;
  bool charging;
} EmscriptenBatteryEvent;

typedef bool (*em_pointerlockerror_callback_func)(int type, const void* reserved, void* data);
typedef bool (*em_webgl_context_callback)(int type, const void* reserved, void* data);
typedef bool (*em_canvasresized_callback_func)(int type, const void* reserved, void* data);
/* Any text but an empty one has the browser ask before the page is left. */
typedef const char* (*em_beforeunload_callback)(int type, const void* reserved, void* data);

/* The events that take a target: each one's name, number, callback type and kind in the glue. */
#define _EM_EVENTS(X)                                                                              \
  X(keypress, EMSCRIPTEN_EVENT_KEYPRESS, em_key_callback_func, key)                                \
  X(keydown, EMSCRIPTEN_EVENT_KEYDOWN, em_key_callback_func, key)                                  \
  X(keyup, EMSCRIPTEN_EVENT_KEYUP, em_key_callback_func, key)                                      \
  X(click, EMSCRIPTEN_EVENT_CLICK, em_mouse_callback_func, mouse)                                  \
  X(mousedown, EMSCRIPTEN_EVENT_MOUSEDOWN, em_mouse_callback_func, mouse)                          \
  X(mouseup, EMSCRIPTEN_EVENT_MOUSEUP, em_mouse_callback_func, mouse)                              \
  X(dblclick, EMSCRIPTEN_EVENT_DBLCLICK, em_mouse_callback_func, mouse)                            \
  X(mousemove, EMSCRIPTEN_EVENT_MOUSEMOVE, em_mouse_callback_func, mouse)                          \
  X(mouseenter, EMSCRIPTEN_EVENT_MOUSEENTER, em_mouse_callback_func, mouse)                        \
  X(mouseleave, EMSCRIPTEN_EVENT_MOUSELEAVE, em_mouse_callback_func, mouse)                        \
  X(mouseover, EMSCRIPTEN_EVENT_MOUSEOVER, em_mouse_callback_func, mouse)                          \
  X(mouseout, EMSCRIPTEN_EVENT_MOUSEOUT, em_mouse_callback_func, mouse)                            \
  X(wheel, EMSCRIPTEN_EVENT_WHEEL, em_wheel_callback_func, wheel)                                  \
  X(resize, EMSCRIPTEN_EVENT_RESIZE, em_ui_callback_func, ui)                                      \
  X(scroll, EMSCRIPTEN_EVENT_SCROLL, em_ui_callback_func, ui)                                      \
  X(blur, EMSCRIPTEN_EVENT_BLUR, em_focus_callback_func, focus)                                    \
  X(focus, EMSCRIPTEN_EVENT_FOCUS, em_focus_callback_func, focus)                                  \
  X(focusin, EMSCRIPTEN_EVENT_FOCUSIN, em_focus_callback_func, focus)                              \
  X(focusout, EMSCRIPTEN_EVENT_FOCUSOUT, em_focus_callback_func, focus)                            \
  X(touchstart, EMSCRIPTEN_EVENT_TOUCHSTART, em_touch_callback_func, touch)                        \
  X(touchend, EMSCRIPTEN_EVENT_TOUCHEND, em_touch_callback_func, touch)                            \
  X(touchmove, EMSCRIPTEN_EVENT_TOUCHMOVE, em_touch_callback_func, touch)                          \
  X(touchcancel, EMSCRIPTEN_EVENT_TOUCHCANCEL, em_touch_callback_func, touch)                      \
  X(fullscreenchange, EMSCRIPTEN_EVENT_FULLSCREENCHANGE, em_fullscreenchange_callback_func,        \
    fullscreen)                                                                                    \
  X(pointerlockchange, EMSCRIPTEN_EVENT_POINTERLOCKCHANGE, em_pointerlockchange_callback_func,     \
    pointer_lock)                                                                                  \
  X(pointerlockerror, EMSCRIPTEN_EVENT_POINTERLOCKERROR, em_pointerlockerror_callback_func, plain) \
  X(webglcontextlost, EMSCRIPTEN_EVENT_WEBGLCONTEXTLOST, em_webgl_context_callback, plain)         \
  X(webglcontextrestored, EMSCRIPTEN_EVENT_WEBGLCONTEXTRESTORED, em_webgl_context_callback, plain)

#endif
