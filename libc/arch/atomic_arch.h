// The primitives from which musl's atomic.h derives the rest. Without the atomics feature the
// compiler turns them into plain loads and stores.

#define a_cas a_cas
static inline int a_cas(volatile int* p, int expected, int desired) {
  return __sync_val_compare_and_swap(p, expected, desired);
}

#define a_swap a_swap
static inline int a_swap(volatile int* p, int value) {
  return __atomic_exchange_n(p, value, __ATOMIC_SEQ_CST);
}

#define a_fetch_add a_fetch_add
static inline int a_fetch_add(volatile int* p, int value) {
  return __atomic_fetch_add(p, value, __ATOMIC_SEQ_CST);
}

#define a_barrier() __atomic_thread_fence(__ATOMIC_SEQ_CST)
#define a_crash() __builtin_trap()
#define a_ctz_32(x) __builtin_ctz(x)
#define a_ctz_64(x) __builtin_ctzll(x)
#define a_clz_32(x) __builtin_clz(x)
#define a_clz_64(x) __builtin_clzll(x)
