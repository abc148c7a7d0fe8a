// The only thread, and the calls that would involve another.
#define _GNU_SOURCE
#include <stdlib.h>

#include "host.h"
#include "pthread_impl.h"

struct pthread __main_thread = {
    .self = &__main_thread,
    .prev = &__main_thread,
    .next = &__main_thread,
    .tid = 1,
    .detach_state = DT_JOINABLE,
    .robust_list.head = &__main_thread.robust_list.head,
    .locale = &libc.global_locale,
};

_Noreturn void __deadlock(void) {
  __abort_with("deadlock: the only thread waits for something that only another could do");
}

int __pthread_create(pthread_t* restrict thread, const pthread_attr_t* restrict attributes,
                     void* (*start)(void*), void* restrict argument) {
  return EAGAIN;
}
weak_alias(__pthread_create, pthread_create);

int __pthread_join(pthread_t thread, void** result) {
  return thread == &__main_thread ? EDEADLK : ESRCH;
}
weak_alias(__pthread_join, pthread_join);

weak int pthread_detach(pthread_t thread) {
  if (thread != &__main_thread) return ESRCH;
  if (thread->detach_state == DT_DETACHED) return EINVAL;
  thread->detach_state = DT_DETACHED;
  return 0;
}
weak_alias(pthread_detach, thrd_detach);

// There is no fork, so the handlers are never due.
weak int pthread_atfork(void (*prepare)(void), void (*parent)(void), void (*child)(void)) {
  return 0;
}

// Nothing else is ready to run.
weak int sched_yield(void) { return 0; }
weak void thrd_yield(void) {}
