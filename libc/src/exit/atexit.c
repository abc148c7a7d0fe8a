#include <stdlib.h>

#include "host.h"
#include "libc.h"
#include "lock.h"

struct handler {
  struct handler* next;
  void (*function)(void*);
  void* argument;
};

static struct handler* program_handlers;
static struct handler* thread_handlers;
static volatile int lock[1];

// Handlers are never freed, so they need no malloc. They come in batches to leave the heap whole.
static struct handler* new_handler(void) {
  enum { BATCH = 64 };
  static struct handler first_batch[BATCH];
  static struct handler* batch = first_batch;
  static unsigned used;
  if (used == BATCH) {
    struct handler* next_batch = __kiln_reserve(sizeof first_batch);
    if (!next_batch) return NULL;
    batch = next_batch;
    used = 0;
  }
  return &batch[used++];
}

static int push(struct handler** list, void (*function)(void*), void* argument) {
  LOCK_SCOPE(lock);
  struct handler* handler = new_handler();
  if (!handler) return -1;
  *handler = (struct handler){*list, function, argument};
  *list = handler;
  return 0;
}

// Destructors of thread_local objects come first.
static const struct handler* pop(void) {
  LOCK_SCOPE(lock);
  struct handler** list = thread_handlers ? &thread_handlers : &program_handlers;
  const struct handler* handler = *list;
  if (handler) *list = handler->next;
  return handler;
}

// A handler may register more.
void __funcs_on_exit(void) {
  for (;;) {
    const struct handler* handler = pop();
    if (!handler) return;
    handler->function(handler->argument);
  }
}

weak int __cxa_atexit(void (*function)(void*), void* argument, void* module) {
  return push(&program_handlers, function, argument);
}

weak int __cxa_thread_atexit(void (*function)(void*), void* argument, void* module) {
  return push(&thread_handlers, function, argument);
}

// WebAssembly checks signatures, so a function without a parameter needs an adapter.
static void call_without_argument(void* function) { ((void (*)(void))function)(); }

weak int atexit(void (*function)(void)) {
  return __cxa_atexit(call_without_argument, (void*)function, NULL);
}
