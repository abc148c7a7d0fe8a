// The end of a thread, and what others learn of it.
#include <threads.h>

#include "thread.h"

// The state that musl gives such a mutex.
enum { OWNER_DIED = 0x40000000 };

// Lets the next owner of each robust mutex that is still held know.
static void abandon_mutexes(pthread_t self) {
  while (self->robust_list.head != &self->robust_list.head) {
    volatile void* volatile* const link = self->robust_list.head;
    pthread_mutex_t* const mutex = (void*)((char*)link - offsetof(pthread_mutex_t, _m_next));
    self->robust_list.head = *link;
    a_store(&mutex->_m_lock, OWNER_DIED);
    __futex_wake(&mutex->_m_lock, 1);
  }
}

void __finish_thread(void* result) {
  pthread_t self = __pthread_self();
  self->result = result;
  abandon_mutexes(self);
  if (__empty_thread_cache) __empty_thread_cache();
  if (is_main_thread()) {
    STORE(self->detach_state, DT_EXITED);
    __futex_wake(&self->detach_state, INT_MAX);
    for (int count; (count = LOAD(__running_threads));) {
      __futex_wait(&__running_threads, count, INFINITY);
    }
    return;
  }
  __tl_lock();
  self->next->prev = self->prev;
  self->prev->next = self->next;
  __tl_unlock();
  record_of(self)->has_finished = true;
}

int __pthread_join(pthread_t thread, void** result) {
  if (thread == __pthread_self()) return EDEADLK;
  for (int state; (state = LOAD(thread->detach_state)) != DT_EXITED;) {
    if (state == DT_DETACHED) return EINVAL;
    __futex_wait_or_cancel(&thread->detach_state, state, INFINITY);
  }
  __sync_memory();
  if (result) *result = thread->result;
  if (thread != &__main_thread) free(record_of(thread));
  return 0;
}
weak_alias(__pthread_join, pthread_join);

int pthread_detach(pthread_t thread) {
  const int state = a_cas(&thread->detach_state, DT_JOINABLE, DT_DETACHED);
  if (state == DT_EXITED) return __pthread_join(thread, NULL);
  return state == DT_JOINABLE ? 0 : EINVAL;
}

int thrd_detach(thrd_t thread) { return pthread_detach(thread) ? thrd_error : thrd_success; }
