/* The browser's services. */
#ifndef _EMSCRIPTEN_HTML5_H
#define _EMSCRIPTEN_HTML5_H

#include <emscripten/console.h>
#include <emscripten/emscripten.h>
#include <emscripten/eventloop.h>

#ifdef __cplusplus
extern "C" {
#endif

/* Node has no animation frames, and gets 60 timers a second. */
int emscripten_request_animation_frame(bool (*callback)(double time, void* data), void* data);
void emscripten_cancel_animation_frame(int id);
/* Goes on until the callback returns false. */
void emscripten_request_animation_frame_loop(bool (*callback)(double time, void* data), void* data);

#ifdef __cplusplus
}
#endif

#endif
