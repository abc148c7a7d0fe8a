// Calls that other threads have the main one make. It serves them whenever it waits, and from its
// event loop.
#include "thread.h"

struct call {
  struct link link;
  void (*function)(void*);
  void* argument;
  // The thread that waits for it.
  int caller;
  // Ends a call that nobody waits for.
  void (*discard)(void*);
  volatile int is_done;
};

// So that a flood of calls cannot keep the main thread from its own work.
enum { CALLS_AT_ONCE = 64 };

static struct queue calls;
// The glue waits for this to change.
static volatile int alerts;

bool __has_calls(void) { return LOAD(calls.first); }

void __alert_main_thread(void) {
  a_inc(&alerts);
  __builtin_wasm_memory_atomic_notify((int*)&alerts, 1);
  volatile void* const address = LOAD(__main_record.waits_on);
  if (address && __has_calls()) __builtin_wasm_memory_atomic_notify((int*)address, INT_MAX);
}

static void serve(struct call* call) {
  const int outer = __served_thread_id;
  __served_thread_id = call->caller;
  __sync_memory();
  call->function(call->argument);
  __served_thread_id = outer;
  if (call->discard) return call->discard(call);
  STORE(call->is_done, 1);
  __futex_wake(&call->is_done, 1);
}

void __serve_calls(void) {
  if (!is_main_thread()) return;
  for (int count = 0; count < CALLS_AT_ONCE; count++) {
    struct call* const call = dequeue(&calls);
    if (!call) return;
    serve(call);
  }
  __alert_main_thread();
}

void __call_on_main_thread(void (*function)(void*), void* argument) {
  if (is_main_thread()) return function(argument);
  struct call call = {.function = function, .argument = argument, .caller = __pthread_self()->tid};
  enqueue(&calls, &call.link);
  __alert_main_thread();
  while (!LOAD(call.is_done)) __futex_wait(&call.is_done, 0, INFINITY);
}

void __post_to_main_thread(void (*function)(void*), void* argument) {
  struct call* const call = is_main_thread() ? NULL : malloc(sizeof *call);
  if (!call) return __call_on_main_thread(function, argument);
  *call = (struct call){.function = function, .argument = argument, .discard = free};
  enqueue(&calls, &call->link);
  __alert_main_thread();
}

volatile int* EXPORTED(__kiln_threads_alerts)(void) { return &alerts; }

// Returns how many threads are running.
int EXPORTED(__kiln_threads_serve)(void) {
  __sync_memory();
  __serve_calls();
  return LOAD(__running_threads);
}
