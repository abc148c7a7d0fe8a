// What the rest of libc needs of libc/src/threads. Call it under `if (HAS_THREADS)`.
#pragma once

#ifdef __EMSCRIPTEN_PTHREADS__
enum { HAS_THREADS = 1 };
#else
enum { HAS_THREADS = 0 };
#endif

#ifdef __cplusplus
extern "C" {
#endif

// Times are in milliseconds, and may be infinite. While the main thread waits, it runs the calls
// that other threads have for it.

// Sleeps while `*address` is `value`. Returns 0, which may be spurious, -EAGAIN or -ETIMEDOUT.
int __futex_wait(volatile void* address, int value, double timeout);
// The same as a cancellation point. Returns -ECANCELED where cancellation is masked.
int __futex_wait_or_cancel(volatile void* address, int value, double timeout);
// Returns how many it woke.
int __futex_wake(volatile void* address, int count);

// libc's own locks. A negative one is never taken. Returns 0 if there is nothing to release,
// because of that or because the caller had the lock already.
int __acquire(volatile int* lock);
void __release(volatile int* lock);

void __call_on_main_thread(void (*function)(void*), void* argument);
// Does not wait for the call.
void __post_to_main_thread(void (*function)(void*), void* argument);
// Does nothing on other threads.
void __serve_calls(void);

// Brings this thread up to date with growth that another caused.
void __sync_memory(void);
// Tells the others of growth.
void __publish_memory(void);

void __run_thread_local_destructors(void);
int __host_core_count(void);

#ifdef __cplusplus
}
#endif
