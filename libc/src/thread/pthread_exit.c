#include <stdlib.h>

#include "pthread_impl.h"

// Null unless the program has keys.
#pragma weak __pthread_tsd_run_dtors

void __do_cleanup_push(struct __ptcb* handler) {
  handler->__next = __pthread_self()->cancelbuf;
  __pthread_self()->cancelbuf = handler;
}

void __do_cleanup_pop(struct __ptcb* handler) { __pthread_self()->cancelbuf = handler->__next; }

void __run_exit_handlers(void) {
  pthread_t self = __pthread_self();
  self->canceldisable = PTHREAD_CANCEL_DISABLE;
  while (self->cancelbuf) _pthread_cleanup_pop(self->cancelbuf, 1);
  if (HAS_THREADS) __run_thread_local_destructors();
  if (__pthread_tsd_run_dtors) __pthread_tsd_run_dtors();
}

_Noreturn void __pthread_exit(void* result) {
  __run_exit_handlers();
  if (HAS_THREADS) __finish_thread(result);
  // The worker sees that the thread has finished, and takes the next.
  if (HAS_THREADS && __pthread_self() != &__main_thread) __builtin_trap();
  // The end of the last thread is the end of the program.
  exit(0);
}
weak_alias(__pthread_exit, pthread_exit);
