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

// There is no fork, so the handlers are never due.
weak int pthread_atfork(void (*prepare)(void), void (*parent)(void), void (*child)(void)) {
  return 0;
}
