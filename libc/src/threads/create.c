// The start of a thread. It waits in a queue for the next free worker, which takes it through
// shared memory alone, so that no event loop has to turn.
#include <string.h>

#include "thread.h"

// Lies below the stack, where it also takes what a leaf function uses without saying so.
enum { SPARE_STACK = 2 * LONGEST_ABORT_REASON, RED_ZONE = 128, STACK_ALIGNMENT = 16 };

static struct queue waiting;
// Detached threads that have ended. None can free the stack that it runs on.
static struct queue ended;

// One block holds the record, the keys, the thread-local data and the stacks.
static struct thread* allocate_thread(const pthread_attr_t* attributes) {
  char* const given_top = (char*)attributes->_a_stackaddr;
  const size_t keys_size = PTHREAD_KEYS_MAX * sizeof(void*);
  const size_t alignment = __builtin_wasm_tls_align();
  const size_t fixed = sizeof(struct thread) + keys_size + alignment + __builtin_wasm_tls_size() +
                       STACK_ALIGNMENT + SPARE_STACK;
  size_t size;
  if (__builtin_add_overflow(fixed, given_top ? 0 : attributes->_a_stacksize, &size)) return NULL;
  struct thread* const thread = malloc(size);
  if (!thread) return NULL;
  memset(thread, 0, sizeof *thread + keys_size);

  char* const data = __builtin_align_up((char*)(thread + 1) + keys_size, alignment ?: 1);
  thread->posix.tsd = (void**)(thread + 1);
  thread->thread_local_data = data;
  thread->spare_top =
      __builtin_align_up(data + __builtin_wasm_tls_size(), STACK_ALIGNMENT) + SPARE_STACK;
  char* const bottom = given_top ? given_top - attributes->_a_stacksize : thread->spare_top;
  thread->stack_top = __builtin_align_down(bottom + attributes->_a_stacksize, STACK_ALIGNMENT);
  thread->stack_limit = given_top ? bottom + RED_ZONE : bottom;
  thread->posix.stack = thread->stack_top;
  thread->posix.stack_size = thread->stack_top - bottom;
  return thread;
}

static void enter_ring(pthread_t thread) {
  static int last_id = MAIN_THREAD_ID;
  __tl_lock();
  thread->tid = last_id = last_id < LARGEST_THREAD_ID ? last_id + 1 : MAIN_THREAD_ID + 1;
  thread->prev = &__main_thread;
  thread->next = __main_thread.next;
  thread->next->prev = thread->prev->next = thread;
  __tl_unlock();
}

int __pthread_create(pthread_t* restrict result, const pthread_attr_t* restrict given,
                     void* (*start)(void*), void* restrict argument) {
  for (struct thread* old; (old = dequeue(&ended));) free(old);
  const bool is_c11 = given == __ATTRP_C11_THREAD;
  pthread_attr_t attributes = {._a_stacksize = __default_stacksize};
  if (given && !is_c11) attributes = *given;
  struct thread* const thread = allocate_thread(&attributes);
  if (!thread) return EAGAIN;

  thread->start = start;
  thread->argument = argument;
  thread->is_c11 = is_c11;
  pthread_t posix = *result = &thread->posix;
  posix->self = posix;
  posix->detach_state = attributes._a_detach ? DT_DETACHED : DT_JOINABLE;
  posix->robust_list.head = &posix->robust_list.head;
  posix->locale = &libc.global_locale;
  enter_ring(posix);

  // The glue keeps Node alive for threads only while there are any.
  if (!a_fetch_add(&__running_threads, 1)) __alert_main_thread();
  enqueue(&waiting, &thread->link);
  a_inc(&__queued_threads);
  __futex_wake(&__queued_threads, 1);
  if (a_fetch_add(&__spare_workers, -1) <= 0) {
    a_inc(&__spare_workers);
    __host_start_worker();
  }
  return 0;
}
weak_alias(__pthread_create, pthread_create);

// A worker calls these in a loop. Only __kiln_thread_run may use the stack.

struct thread* EXPORTED(__kiln_thread_take)(void) {
  for (;;) {
    const int count = LOAD(__queued_threads);
    if (!count) {
      __builtin_wasm_memory_atomic_wait32((int*)&__queued_threads, 0, -1);
    } else if (a_cas(&__queued_threads, count, count - 1) == count) {
      a_inc(&__taken_threads);
      return dequeue(&waiting);
    }
  }
}

// Apart, so that no address of thread-local data is taken before there is any.
__attribute__((noinline)) static void run(struct thread* thread) {
  __current_thread = &thread->posix;
  __sync_memory();
  void* const result = thread->is_c11
                           ? (void*)(intptr_t)((int (*)(void*))thread->start)(thread->argument)
                           : thread->start(thread->argument);
  __run_exit_handlers();
  __finish_thread(result);
}

void EXPORTED(__kiln_thread_run)(struct thread* thread) {
  __wasm_init_tls(thread->thread_local_data);
  run(thread);
}

// For a thread that has ended, or has left its stack to the event loop.
void EXPORTED(__kiln_thread_stop)(void) {
  if (a_fetch_add(&__running_threads, -1) == 1) {
    __futex_wake(&__running_threads, 1);
    __alert_main_thread();
  }
}

// Returns false if the thread did not come to its end.
bool EXPORTED(__kiln_thread_release)(struct thread* thread) {
  if (!thread->has_finished) return false;
  a_inc(&__spare_workers);
  if (a_swap(&thread->posix.detach_state, DT_EXITED) == DT_DETACHED) {
    enqueue(&ended, &thread->link);
  } else {
    __futex_wake(&thread->posix.detach_state, INT_MAX);
  }
  __kiln_thread_stop();
  return true;
}

// The function's number, what its arguments are, and then those; see js-glue/threads/forward.js.
static _Thread_local double slots[32];

double* EXPORTED(__kiln_thread_slots)(void) { return slots; }

static void run_forwarded(void* callers_slots) {
  if (__host_run_forwarded(callers_slots)) __builtin_trap();
}

void EXPORTED(__kiln_thread_forward)(void) { __call_on_main_thread(run_forwarded, slots); }
