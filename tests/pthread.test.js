// What pthreads and C11 threads do in a program with one thread.

import assert from "node:assert/strict";
import test from "node:test";
import { program } from "./support/programs.js";

test("locks, keys and once work; waits time out; no thread starts", (t) => {
  const p = program(t, "c", "assert.h errno.h pthread.h semaphore.h stdio.h threads.h", `
    static struct timespec soon(void) {
      struct timespec time;
      clock_gettime(CLOCK_REALTIME, &time);
      time.tv_nsec += 5000000;
      return (struct timespec){time.tv_sec + time.tv_nsec / 1000000000, time.tv_nsec % 1000000000};
    }
    static pthread_mutex_t* mutex_of(int kind) {
      static pthread_mutex_t mutexes[3];
      pthread_mutexattr_t attributes;
      pthread_mutexattr_init(&attributes);
      pthread_mutexattr_settype(&attributes, kind);
      pthread_mutex_init(&mutexes[kind], &attributes);
      assert(pthread_mutex_lock(&mutexes[kind]) == 0);
      return &mutexes[kind];
    }
    static void once(void) { printf("once "); }
    static void say(void* text) { printf("%s ", (char*)text); }
    static void* start(void* argument) { return argument; }

    int main(void) {
      pthread_mutex_t* normal = mutex_of(PTHREAD_MUTEX_NORMAL);
      struct timespec deadline = soon();
      assert(pthread_mutex_trylock(normal) == EBUSY);
      assert(pthread_mutex_timedlock(normal, &deadline) == ETIMEDOUT);
      assert(pthread_mutex_lock(mutex_of(PTHREAD_MUTEX_ERRORCHECK)) == EDEADLK);
      pthread_mutex_t* recursive = mutex_of(PTHREAD_MUTEX_RECURSIVE);
      assert(!pthread_mutex_lock(recursive) && !pthread_mutex_unlock(recursive));
      assert(!pthread_mutex_unlock(recursive) && pthread_mutex_unlock(recursive) == EPERM);

      pthread_cond_t condition = PTHREAD_COND_INITIALIZER;
      deadline = soon();
      assert(pthread_cond_timedwait(&condition, normal, &deadline) == ETIMEDOUT);
      assert(!pthread_cond_broadcast(&condition) && pthread_mutex_trylock(normal) == EBUSY);

      pthread_rwlock_t shared = PTHREAD_RWLOCK_INITIALIZER;
      assert(!pthread_rwlock_rdlock(&shared) && !pthread_rwlock_rdlock(&shared));
      assert(pthread_rwlock_trywrlock(&shared) == EBUSY);

      sem_t semaphore;
      assert(!sem_init(&semaphore, 0, 1) && !sem_wait(&semaphore));
      assert(sem_trywait(&semaphore) == -1 && errno == EAGAIN);

      mtx_t c11;
      assert(mtx_init(&c11, mtx_plain) == thrd_success && mtx_lock(&c11) == thrd_success);
      assert(mtx_trylock(&c11) == thrd_busy);

      pthread_t thread;
      assert(pthread_create(&thread, NULL, start, NULL) == EAGAIN);
      assert(pthread_join(pthread_self(), NULL) == EDEADLK);

      static pthread_once_t control = PTHREAD_ONCE_INIT;
      pthread_once(&control, once);
      pthread_once(&control, once);
      pthread_key_t key, deleted;
      assert(!pthread_key_create(&key, say) && !pthread_setspecific(key, "key"));
      assert(!pthread_key_create(&deleted, say) && !pthread_setspecific(deleted, "deleted"));
      assert(!pthread_key_delete(deleted) && pthread_getspecific(key));
      pthread_cleanup_push(say, "cleanup");
      pthread_cancel(pthread_self());
      pthread_testcancel();
      pthread_cleanup_pop(0);
      return 1;
    }`);
  assert.equal(p.output("a.js"), "once cleanup key ");
});

test("a wait that nothing can end is reported, not sat out", (t) => {
  const p = program(t, "c", "pthread.h semaphore.h", `
    pthread_mutex_t mutex = PTHREAD_MUTEX_INITIALIZER;
    pthread_cond_t condition = PTHREAD_COND_INITIALIZER;
    pthread_rwlock_t shared = PTHREAD_RWLOCK_INITIALIZER;
    sem_t semaphore;
    int main(int argc, char** argv) {
      pthread_mutex_lock(&mutex);
      pthread_rwlock_rdlock(&shared);
      sem_init(&semaphore, 0, 0);
      switch (argv[1][0]) {
        case 'm': return pthread_mutex_lock(&mutex);
        case 'c': return pthread_cond_wait(&condition, &mutex);
        case 'r': return pthread_rwlock_wrlock(&shared);
        case 's': return sem_wait(&semaphore);
      }
    }`);
  for (const wait of ["mutex", "condition", "rwlock", "semaphore"]) {
    assert.match(p.node(["a.js", wait]).stderr, /deadlock/, wait);
  }
});
