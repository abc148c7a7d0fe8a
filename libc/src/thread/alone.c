// The calls that would involve another thread. With -pthread, libc/src/threads defines them.
#include "host.h"
#include "pthread_impl.h"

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

// Nothing else is ready to run.
weak int sched_yield(void) { return 0; }
weak void thrd_yield(void) {}
