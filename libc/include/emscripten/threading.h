/* Threads beyond pthread.h. Everything here also works without -pthread, on the one thread. */
#ifndef _EMSCRIPTEN_THREADING_H
#define _EMSCRIPTEN_THREADING_H

#include <emscripten/em_macros.h>
#include <pthread.h>
#include <stdbool.h>
#include <stdint.h>

_EM_EXTERN_C bool emscripten_has_threading_support(void);
_EM_EXTERN_C int emscripten_num_logical_cores(void);

/* The main runtime thread loaded the program. The main browser thread is a page's own. */
_EM_EXTERN_C bool emscripten_is_main_runtime_thread(void);
_EM_EXTERN_C bool emscripten_is_main_browser_thread(void);
_EM_EXTERN_C pthread_t emscripten_main_runtime_thread_id(void);

/* Returns 0, -EWOULDBLOCK if the value differs, -ETIMEDOUT or -EINVAL. The time may be INFINITY. */
_EM_EXTERN_C int emscripten_futex_wait(volatile void* __address, uint32_t __value,
                                       double __milliseconds);
/* Returns how many threads it woke, or -EINVAL. */
_EM_EXTERN_C int emscripten_futex_wake(volatile void* __address, int __count);
_EM_EXTERN_C void emscripten_thread_sleep(double __milliseconds);

/* For a main thread that runs for long without waiting: makes the calls that others have for it. */
_EM_EXTERN_C void emscripten_main_thread_process_queued_calls(void);
_EM_EXTERN_C void emscripten_current_thread_process_queued_calls(void);

/* Keeps the first 15 bytes, for pthread_getname_np. */
_EM_EXTERN_C void emscripten_set_thread_name(pthread_t __id, const char* __name);

/* The result (V for none), then the parameters. I is an int or a pointer. */
typedef enum {
  EM_FUNC_SIG_V,
  EM_FUNC_SIG_VI,
  EM_FUNC_SIG_VII,
  EM_FUNC_SIG_VIII,
  EM_FUNC_SIG_VIIII,
  EM_FUNC_SIG_I,
  EM_FUNC_SIG_II,
  EM_FUNC_SIG_III,
  EM_FUNC_SIG_IIII,
  EM_FUNC_SIG_IIIII
} EM_FUNC_SIGNATURE;

_EM_EXTERN_C int __run_in_main_runtime_thread(bool __waits, EM_FUNC_SIGNATURE __signature,
                                              void* __function, ...);

#define emscripten_sync_run_in_main_runtime_thread(signature, function, ...) \
  __run_in_main_runtime_thread(1, signature, (void*)(function)__VA_OPT__(, ) __VA_ARGS__)
#define emscripten_async_run_in_main_runtime_thread(signature, function, ...) \
  ((void)__run_in_main_runtime_thread(0, signature, (void*)(function)__VA_OPT__(, ) __VA_ARGS__))

#endif
