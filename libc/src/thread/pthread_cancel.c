#include "pthread_impl.h"

void __testcancel(void) {
  pthread_t self = __pthread_self();
  if (self->cancel && !self->canceldisable) __pthread_exit(PTHREAD_CANCELED);
}

int pthread_cancel(pthread_t thread) {
  if (thread != __pthread_self()) return ESRCH;
  thread->cancel = 1;
  if (thread->cancelasync) __testcancel();
  return 0;
}
