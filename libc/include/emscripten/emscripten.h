#ifndef _EMSCRIPTEN_EMSCRIPTEN_H
#define _EMSCRIPTEN_EMSCRIPTEN_H

#include <emscripten/em_asm.h>
#include <emscripten/em_js.h>
#include <emscripten/em_macros.h>
#include <emscripten/em_types.h>
#include <emscripten/version.h>
/* Programs count on this header to declare FILE and size_t. */
#include <stdio.h>

#ifdef __cplusplus
extern "C" {
#endif

#ifndef EMSCRIPTEN
#define EMSCRIPTEN 1
#endif

/* Milliseconds on a clock that never goes back. */
double emscripten_get_now(void);
/* A number from 0 up to, but not including, 1. */
float emscripten_random(void);
/* Stops in the host's debugger, if that is open. */
void emscripten_debugger(void);
int emscripten_has_asyncify(void);
/* Links only with -sASYNCIFY or -sJSPI. */
void emscripten_sleep(unsigned milliseconds);

double emscripten_get_device_pixel_ratio(void);
void emscripten_get_screen_size(int* width, int* height);
void emscripten_set_window_title(const char* title);

/* Shuts the runtime down, whatever keeps it alive. */
__attribute__((__noreturn__)) void emscripten_force_exit(int status);
/* Returns to the host at once and keeps the runtime alive. Objects on the stack live on. */
__attribute__((__noreturn__)) void emscripten_exit_with_live_runtime(void);

/* With a negative delay, the call comes with the next animation frame. */
void emscripten_async_call(em_arg_callback_func callback, void* data, int milliseconds);

/* Calls back `fps` times a second, or on each animation frame if `fps` is 0 or less. With
   `simulate_infinite_loop` it does not return, and objects on the stack live on. */
void emscripten_set_main_loop(em_callback_func callback, int fps, bool simulate_infinite_loop);
void emscripten_set_main_loop_arg(em_arg_callback_func callback, void* data, int fps,
                                  bool simulate_infinite_loop);
void emscripten_pause_main_loop(void);
void emscripten_resume_main_loop(void);
void emscripten_cancel_main_loop(void);

/* The value is the milliseconds between calls. */
#define EM_TIMING_SETTIMEOUT 0
/* The value is the animation frames between calls. */
#define EM_TIMING_RAF 1
#define EM_TIMING_SETIMMEDIATE 2
/* Returns 1 if there is no main loop. */
int emscripten_set_main_loop_timing(int mode, int value);
void emscripten_get_main_loop_timing(int* mode, int* value);

#define EM_LOG_CONSOLE 1
#define EM_LOG_WARN 2
#define EM_LOG_ERROR 4
#define EM_LOG_C_STACK 8
#define EM_LOG_JS_STACK 16
#define EM_LOG_DEMANGLE 32
#define EM_LOG_NO_PATHS 64
#define EM_LOG_FUNC_PARAMS 128
#define EM_LOG_DEBUG 256
#define EM_LOG_INFO 512
void emscripten_log(int flags, const char* format, ...);

/* These are inline so that only a program which calls one has `eval` in its glue. */
static __inline__ void emscripten_run_script(const char* script) {
  EM_ASM(eval(UTF8ToString($0)), script);
}

static __inline__ int emscripten_run_script_int(const char* script) {
  return EM_ASM_INT(return eval(UTF8ToString($0)), script);
}

/* The result lasts until the next call. It is null for null and undefined. */
static __inline__ char* emscripten_run_script_string(const char* script) {
  static char* result;
  return result = (char*)EM_ASM_PTR(
             {
               var value = eval(UTF8ToString($0));
               _free($1);
               return value == null ? 0 : stringToNewUTF8(String(value));
             },
             script, result);
}

static __inline__ void emscripten_async_run_script(const char* script, int milliseconds) {
  EM_ASM(
      {
        var script = UTF8ToString($0);
        safeSetTimeout(function() { eval(script); }, $1);
      },
      script, milliseconds);
}

#ifdef __cplusplus
}
#endif

#endif
