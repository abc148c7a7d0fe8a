// The state that every program with threads starts from.
#include "thread.h"

extern char __stack_high[], __stack_low[];

_Thread_local struct pthread* __current_thread = &__main_thread;
struct thread __main_record;
bool __main_thread_may_block;
volatile int __spare_workers, __queued_threads, __taken_threads, __running_threads;

void __kiln_threads_start(bool may_block, unsigned stack_size, int pool_size) {
  static void* keys[PTHREAD_KEYS_MAX];
  // LLD's start function sets up the data, but not the addresses that other files have of it.
  __wasm_init_tls(__builtin_wasm_tls_base());
  __main_thread_may_block = may_block;
  __default_stacksize = stack_size;
  __spare_workers = pool_size;
  __main_thread.tsd = keys;
  __main_thread.stack = __stack_high;
  __main_thread.stack_size = (uintptr_t)__stack_high - (uintptr_t)__stack_low;
  libc.threaded = 1;
  // Links the exports through which the glue serves calls.
  __serve_calls();
}

// The ring of all threads, through which pthread_key_delete goes.
static volatile int ring_lock[1];
void __tl_lock(void) { LOCK(ring_lock); }
void __tl_unlock(void) { UNLOCK(ring_lock); }

static _Thread_local struct destructor {
  struct destructor* next;
  void (*function)(void*);
  void* object;
}* destructors;

int __cxa_thread_atexit(void (*function)(void*), void* object, void* module) {
  struct destructor* const destructor = malloc(sizeof *destructor);
  if (!destructor) return -1;
  *destructor = (struct destructor){destructors, function, object};
  destructors = destructor;
  return 0;
}

void __run_thread_local_destructors(void) {
  while (destructors) {
    const struct destructor first = *destructors;
    free(destructors);
    destructors = first.next;
    first.function(first.object);
  }
}
