// pthreads and C11 threads. Without arguments it runs every check; with one, it ends in that way.
#define _GNU_SOURCE
#include <assert.h>
#include <emscripten/stack.h>
#include <emscripten/threading.h>
#include <errno.h>
#include <poll.h>
#include <pthread.h>
#include <semaphore.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <threads.h>
#include <time.h>
#include <unistd.h>

enum { THREADS = 4 };

static pthread_t start(void* (*function)(void*), void* argument) {
  pthread_t thread;
  assert(!pthread_create(&thread, NULL, function, argument));
  return thread;
}

static void* join(pthread_t thread) {
  void* result;
  assert(!pthread_join(thread, &result));
  return result;
}

static void run_together(int count, void* (*function)(void*)) {
  pthread_t threads[count];
  for (long i = 0; i < count; i++) threads[i] = start(function, (void*)i);
  for (int i = 0; i < count; i++) join(threads[i]);
}

static pthread_mutex_t mutex = PTHREAD_MUTEX_INITIALIZER;
static pthread_cond_t condition = PTHREAD_COND_INITIALIZER;
static pthread_barrier_t barrier;
static pthread_key_t key;
static atomic_int destroyed;
static int counter;
static _Thread_local int own = 7;

static void count_destruction(void* value) { destroyed++; }

static void* count_and_take_turns(void* index) {
  assert(own == 7 && !pthread_getspecific(key) && !emscripten_is_main_runtime_thread());
  own = errno = (int)(long)index;
  pthread_setspecific(key, &own);
  pthread_barrier_wait(&barrier);
  for (int i = 0; i < 400; i++) {
    pthread_mutex_lock(&mutex);
    while (counter % THREADS != own) pthread_cond_wait(&condition, &mutex);
    counter++;
    pthread_cond_broadcast(&condition);
    pthread_mutex_unlock(&mutex);
  }
  assert(own == (long)index && errno == own);
  const uintptr_t local = (uintptr_t)&index;
  assert(local < emscripten_stack_get_base() && local > emscripten_stack_get_end());
  return NULL;
}

static void check_synchronisation(void) {
  pthread_barrier_init(&barrier, NULL, THREADS);
  pthread_key_create(&key, count_destruction);
  run_together(THREADS, count_and_take_turns);
  assert(counter == 400 * THREADS && destroyed == THREADS && own == 7);
}

// Blocks pass from thread to thread, each filled with a byte that its size gives.
static void* exchange_blocks(void* seed) {
  static _Atomic(size_t*) slots[256];
  unsigned state = (unsigned)(long)seed;
  for (int step = 0; step < 20000; step++) {
    const size_t size = 8 + rand_r(&state) % (step % 1000 ? 1 << (3 + step % 12) : 6 << 20);
    size_t* block = step % 7 ? malloc(size) : aligned_alloc(64, size);
    assert(step % 7 || (uintptr_t)block % 64 == 0);
    memset(block, (int)size, size);
    *block = size;
    block = atomic_exchange(&slots[rand_r(&state) % 256], block);
    if (!block) continue;
    const size_t old_size = *block;
    char* const bytes = step % 5 ? (void*)block : realloc(block, old_size + size);
    assert(bytes[4] == (char)old_size && bytes[old_size - 1] == (char)old_size);
    free(bytes);
  }
  return NULL;
}

static void check_heap(void) {
  const size_t pages = __builtin_wasm_memory_size(0);
  run_together(THREADS, exchange_blocks);
  assert(__builtin_wasm_memory_size(0) > pages);
}

static FILE* log_file;
static int ends[2];

static void* write_lines(void* index) {
  for (int i = 0; i < 500; i++) fprintf(log_file, "%ld %s %ld\n", (long)index, "and", (long)index);
  char name[32];
  sprintf(name, "/tmp/%ld", (long)index);
  fclose(fopen(name, "w"));
  return NULL;
}

static void* fill_pipe(void* unused) {
  for (int i = 0; i < 2; i++) {
    usleep(20000);
    assert(write(ends[1], "p", 1) == 1);
  }
  return NULL;
}

static void check_files(void) {
  log_file = tmpfile();
  run_together(THREADS, write_lines);
  fseek(log_file, 0, SEEK_SET);
  int lines = 0;
  for (char first, last; fscanf(log_file, "%c and %c\n", &first, &last) == 2; lines++) {
    assert(first == last);
  }
  assert(lines == 500 * THREADS && !access("/tmp/3", F_OK));

  char byte = 0;
  pipe(ends);
  pthread_t writer = start(fill_pipe, NULL);
  assert(read(ends[0], &byte, 1) == 1 && byte == 'p');
  assert(poll(&(struct pollfd){ends[0], POLLIN}, 1, -1) == 1);
  join(writer);
}

static sem_t ready;

static void unlock(void* held) { pthread_mutex_unlock(held); }

static void* wait_for_ever(void* how) {
  pthread_mutex_lock(&mutex);
  pthread_cleanup_push(unlock, &mutex);
  sem_post(&ready);
  for (;;) how ? sleep(1000) : pthread_cond_wait(&condition, &mutex);
  pthread_cleanup_pop(0);
}

static void* leave_early(void* result) { pthread_exit(result); }
static void* start_another(void* result) { return join(start(leave_early, result)); }
static void* post(void* unused) { return (void*)(long)sem_post(&ready); }
static void* keep_locked(void* robust) { return (void*)(long)pthread_mutex_lock(robust); }
static int negate(void* number) { return -*(int*)number; }

static void check_endings(void) {
  assert(join(start(start_another, &counter)) == &counter);
  for (long how = 0; how < 2; how++) {
    pthread_t thread = start(wait_for_ever, (void*)how);
    sem_wait(&ready);
    pthread_cancel(thread);
    assert(join(thread) == PTHREAD_CANCELED && !pthread_mutex_trylock(&mutex));
    pthread_mutex_unlock(&mutex);
  }
  // Their stacks together are more than all of memory.
  for (int i = 0; i < 2500; i++) assert(!pthread_detach(start(post, NULL)) && !sem_wait(&ready));

  pthread_mutexattr_t attributes;
  pthread_mutex_t robust;
  pthread_mutexattr_init(&attributes);
  pthread_mutexattr_setrobust(&attributes, PTHREAD_MUTEX_ROBUST);
  pthread_mutex_init(&robust, &attributes);
  join(start(keep_locked, &robust));
  assert(pthread_mutex_lock(&robust) == EOWNERDEAD);
  assert(!pthread_mutex_consistent(&robust) && !pthread_mutex_unlock(&robust));

  thrd_t thread;
  int result = 5;
  assert(thrd_create(&thread, negate, &result) == thrd_success);
  assert(thrd_join(thread, &result) == thrd_success && result == -5);
}

static double now(void) {
  struct timespec time;
  clock_gettime(CLOCK_MONOTONIC, &time);
  return (double)time.tv_sec * 1e3 + (double)time.tv_nsec / 1e6;
}

static void* tell_time(void* time) {
  *(double*)time = now();
  return NULL;
}

static void check_time(void) {
  double there;
  const double before = now();
  join(start(tell_time, &there));
  // Browsers round each thread's clock by themselves.
  assert(there > before - 1 && there < now() + 1);
  assert(emscripten_futex_wait(&own, own, 5) == -ETIMEDOUT && now() - before >= 5);
  assert(emscripten_futex_wait(&own, own + 1, 5) == -EWOULDBLOCK);
}

static void* say_hello(void* index) { return (void*)(long)puts("hello from a thread"); }

static void* meet(void* unused) { return (void*)(long)pthread_barrier_wait(&barrier); }

static int recurse(int depth) {
  volatile char frame[4000];
  frame[depth % 4000] = 1;
  return depth < 0 ? 0 : recurse(depth + 1) + frame[0];
}

static void say_goodbye(void) { puts("at exit"); }

static void* end(void* how) {
  printf("last words");
  if (!strcmp(how, "exit")) exit(5);
  if (!strcmp(how, "trap")) __builtin_trap();
  if (!strcmp(how, "overflow")) recurse(0);
  assert(strcmp(how, "assert") != 0);
  usleep(!strcmp(how, "outlive") ? 50000 : 999999999);
  return say_hello(NULL);
}

int main(int argc, char** argv) {
  sem_init(&ready, 0, 0);
  if (argc == 1) {
    check_heap();
    check_synchronisation();
    check_files();
    check_endings();
    check_time();
    // More threads than workers, which wait their turn.
    run_together(6, say_hello);
  } else if (!strcmp(argv[1], "stress")) {
    check_heap();
    for (int round = 0; round < 50; round++) run_together(2, start_another);
  } else if (!strcmp(argv[1], "crowd")) {
    pthread_barrier_init(&barrier, NULL, 6);
    run_together(6, meet);
  } else {
    atexit(say_goodbye);
    pthread_t thread = start(end, argv[1]);
    if (!strcmp(argv[1], "outlive")) pthread_exit(NULL);
    if (!strcmp(argv[1], "return")) return 3;
    join(thread);
  }
  puts("done");
}
