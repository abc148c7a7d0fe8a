/* Timers. Each keeps the runtime alive while it is pending. Times are in milliseconds. */
#ifndef _EMSCRIPTEN_EVENTLOOP_H
#define _EMSCRIPTEN_EVENTLOOP_H

#include <emscripten/em_types.h>

#ifdef __cplusplus
extern "C" {
#endif

int emscripten_set_timeout(void (*callback)(void* data), double delay, void* data);
void emscripten_clear_timeout(int id);
int emscripten_set_interval(void (*callback)(void* data), double interval, void* data);
void emscripten_clear_interval(int id);
int emscripten_set_immediate(void (*callback)(void* data), void* data);
void emscripten_clear_immediate(int id);

/* These go on until the callback returns false. */
void emscripten_set_timeout_loop(bool (*callback)(double time, void* data), double interval,
                                 void* data);
void emscripten_set_immediate_loop(bool (*callback)(void* data), void* data);

/* The runtime stays alive while there have been more pushes than pops. */
void emscripten_runtime_keepalive_push(void);
void emscripten_runtime_keepalive_pop(void);
bool emscripten_runtime_keepalive_check(void);

/* Returns to the host at once. No destructor runs, and objects on the stack live on. */
__attribute__((__noreturn__)) void emscripten_unwind_to_js_event_loop(void);

#ifdef __cplusplus
}
#endif

#endif
