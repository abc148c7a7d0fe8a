#define _GNU_SOURCE
#include <emscripten/threading.h>
#include <math.h>
#include <stdarg.h>
#include <string.h>

#include "host.h"
#include "pthread_impl.h"

int __host_is_page(void);

bool emscripten_has_threading_support(void) { return HAS_THREADS; }

int emscripten_num_logical_cores(void) { return HAS_THREADS ? __host_core_count() : 1; }

bool emscripten_is_main_runtime_thread(void) { return __pthread_self() == &__main_thread; }

bool emscripten_is_main_browser_thread(void) { return __host_is_page(); }

pthread_t emscripten_main_runtime_thread_id(void) { return &__main_thread; }

static bool is_futex(volatile void* address) { return address && (uintptr_t)address % 4 == 0; }

int emscripten_futex_wait(volatile void* address, uint32_t value, double milliseconds) {
  if (!is_futex(address)) return -EINVAL;
  if (HAS_THREADS) return __futex_wait(address, (int)value, milliseconds);
  if (*(volatile uint32_t*)address != value) return -EWOULDBLOCK;
  if (isinf(milliseconds)) __deadlock();
  __host_sleep(milliseconds);
  return -ETIMEDOUT;
}

int emscripten_futex_wake(volatile void* address, int count) {
  if (!is_futex(address) || count < 0) return -EINVAL;
  return HAS_THREADS ? __futex_wake(address, count) : 0;
}

void emscripten_thread_sleep(double milliseconds) { __host_sleep(milliseconds); }

void emscripten_main_thread_process_queued_calls(void) {
  if (HAS_THREADS) __serve_calls();
}
weak_alias(emscripten_main_thread_process_queued_calls,
           emscripten_current_thread_process_queued_calls);

void emscripten_set_thread_name(pthread_t thread, const char* name) {
  char start[16] = "";
  if (HAS_THREADS) pthread_setname_np(thread, strncat(start, name, sizeof start - 1));
}

struct call {
  EM_FUNC_SIGNATURE signature;
  void* function;
  int arguments[4];
  int result;
};

static void make_call(void* given) {
  struct call* const call = given;
  void* const f = call->function;
  const int* const a = call->arguments;
  // WebAssembly checks the type of each call.
  switch (call->signature) {
      // clang-format off
    case EM_FUNC_SIG_V: ((void (*)(void))f)(); break;
    case EM_FUNC_SIG_VI: ((void (*)(int))f)(a[0]); break;
    case EM_FUNC_SIG_VII: ((void (*)(int, int))f)(a[0], a[1]); break;
    case EM_FUNC_SIG_VIII: ((void (*)(int, int, int))f)(a[0], a[1], a[2]); break;
    case EM_FUNC_SIG_VIIII: ((void (*)(int, int, int, int))f)(a[0], a[1], a[2], a[3]); break;
    case EM_FUNC_SIG_I: call->result = ((int (*)(void))f)(); break;
    case EM_FUNC_SIG_II: call->result = ((int (*)(int))f)(a[0]); break;
    case EM_FUNC_SIG_III: call->result = ((int (*)(int, int))f)(a[0], a[1]); break;
    case EM_FUNC_SIG_IIII: call->result = ((int (*)(int, int, int))f)(a[0], a[1], a[2]); break;
    case EM_FUNC_SIG_IIIII:
      call->result = ((int (*)(int, int, int, int))f)(a[0], a[1], a[2], a[3]);
      // clang-format on
  }
}

static void make_and_free_call(void* call) {
  make_call(call);
  free(call);
}

int __run_in_main_runtime_thread(bool waits, EM_FUNC_SIGNATURE signature, void* function, ...) {
  struct call call = {signature, function};
  va_list list;
  va_start(list, function);
  for (unsigned i = 0; i < signature % EM_FUNC_SIG_I; i++) call.arguments[i] = va_arg(list, int);
  va_end(list);

  struct call* const copy = HAS_THREADS && !waits ? malloc(sizeof call) : NULL;
  if (!HAS_THREADS) {
    make_call(&call);
  } else if (copy) {
    *copy = call;
    __post_to_main_thread(make_and_free_call, copy);
  } else {
    __call_on_main_thread(make_call, &call);
  }
  return call.result;
}
