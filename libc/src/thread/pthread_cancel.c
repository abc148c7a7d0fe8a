#include "pthread_impl.h"

void __testcancel(void) {
  pthread_t self = __pthread_self();
  if (self->cancel && !self->canceldisable) __pthread_exit(PTHREAD_CANCELED);
}

int pthread_cancel(pthread_t thread) {
  const int is_self = thread == __pthread_self();
  if (!HAS_THREADS && !is_self) return ESRCH;
  a_store(&thread->cancel, 1);
  if (HAS_THREADS && !is_self) __interrupt_thread(thread);
  if (is_self && thread->cancelasync) __testcancel();
  return 0;
}
