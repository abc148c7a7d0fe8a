// musl's version waits through pthread_mutex_timedlock, which would link the clocks and sleep.
#include "pthread_impl.h"

enum { MUTEX_KIND_MASK = 3 };

int __pthread_mutex_lock(pthread_mutex_t* mutex) {
  const int error = __pthread_mutex_trylock(mutex);
  if (error != EBUSY) return error;
  if ((mutex->_m_type & MUTEX_KIND_MASK) == PTHREAD_MUTEX_ERRORCHECK) return EDEADLK;
  __deadlock();
}
weak_alias(__pthread_mutex_lock, pthread_mutex_lock);
