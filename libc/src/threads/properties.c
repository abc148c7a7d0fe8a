// What can be asked of a running thread.
#define _GNU_SOURCE
#include <string.h>

#include "thread.h"

int pthread_getattr_np(pthread_t thread, pthread_attr_t* attributes) {
  *attributes = (pthread_attr_t){0};
  attributes->_a_detach = thread->detach_state == DT_DETACHED;
  attributes->_a_stackaddr = (uintptr_t)thread->stack;
  attributes->_a_stacksize = thread->stack_size;
  return 0;
}

int pthread_setname_np(pthread_t thread, const char* name) {
  return strlen(name) < THREAD_NAME_SIZE ? (strcpy(record_of(thread)->name, name), 0) : ERANGE;
}

int pthread_getname_np(pthread_t thread, char* name, size_t size) {
  if (size < THREAD_NAME_SIZE) return ERANGE;
  memcpy(name, record_of(thread)->name, THREAD_NAME_SIZE);
  return 0;
}
