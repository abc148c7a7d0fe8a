// A thread's record, and what the files of this folder share. js-glue/threads is their other half.
#pragma once

#include <math.h>
#include <stdbool.h>
#include <stddef.h>

#include "host.h"
#include "lock.h"
#include "pthread_impl.h"

#define EXPORTED(name) __attribute__((export_name(#name))) name

#define LOAD(variable) __atomic_load_n(&(variable), __ATOMIC_SEQ_CST)
#define STORE(variable, value) __atomic_store_n(&(variable), value, __ATOMIC_SEQ_CST)
#define SWAP(variable, value) __atomic_exchange_n(&(variable), value, __ATOMIC_SEQ_CST)

enum { MAIN_THREAD_ID = 1, LARGEST_THREAD_ID = 0x3ffffffe, THREAD_NAME_SIZE = 16 };

// A list that needs neither a stack nor thread-local data, as a worker has none between threads.
struct queue {
  volatile int lock;
  struct link {
    struct link* next;
  } *first, *last;
};

static inline void enqueue(struct queue* queue, struct link* item) {
  item->next = NULL;
  while (a_swap(&queue->lock, 1));
  *(queue->first ? &queue->last->next : &queue->first) = item;
  queue->last = item;
  STORE(queue->lock, 0);
}

// Null if it is empty.
static inline void* dequeue(struct queue* queue) {
  if (!LOAD(queue->first)) return NULL;
  while (a_swap(&queue->lock, 1));
  struct link* const item = queue->first;
  if (item) queue->first = item->next;
  STORE(queue->lock, 0);
  return item;
}

struct thread {
  struct link link;
  // js-glue/threads/worker.js reads these three. The last is a spare stack to report a crash on.
  char *stack_top, *stack_limit, *spare_top;
  void* (*start)(void*);
  void* argument;
  void* thread_local_data;
  // What it sleeps on, so that it can be interrupted.
  volatile void* waits_on;
  bool is_c11;
  bool has_finished;
  char name[THREAD_NAME_SIZE];
  // Not that of the main thread, which is libc's __main_thread.
  struct pthread posix;
};

extern hidden struct thread __main_record;

static inline struct thread* record_of(pthread_t thread) {
  if (thread == &__main_thread) return &__main_record;
  return (struct thread*)((char*)thread - offsetof(struct thread, posix));
}

static inline bool is_main_thread(void) { return __pthread_self() == &__main_thread; }

// False on a page's own thread, which has to spin.
extern hidden bool __main_thread_may_block;
// Workers that are idle or on their way, less the threads that wait for one.
extern hidden volatile int __spare_workers;
// Threads that no worker has taken yet, and how many ever were taken.
extern hidden volatile int __queued_threads, __taken_threads;
// Threads other than the main one that have been created and have not ended.
extern hidden volatile int __running_threads;
// The thread for which the main one runs a call, and whose locks it may therefore enter.
extern hidden _Thread_local int __served_thread_id;

hidden bool __has_calls(void);
// Has the main thread look at its calls, whether it sleeps in C or is back in its event loop.
hidden void __alert_main_thread(void);
hidden bool __try_acquire(volatile int* lock);
// Whether the caller may go ahead without taking the lock.
hidden bool __is_held(volatile int* lock);
// Null unless the program uses Kiln's allocator.
weak hidden void __empty_thread_cache(void);

// LLD's: makes this memory the calling thread's thread-local data.
void __wasm_init_tls(void* memory);

// Imports.
void __host_start_worker(void);
// Whether threads have waited for a worker for so long that none will come.
bool __host_workers_are_stuck(int taken_threads);
// Runs an import for another thread. Returns whether that ended the program.
bool __host_run_forwarded(double* slots);
int __host_call_main(int count, char** arguments, char** environment);
void __host_main_returned(int status);
