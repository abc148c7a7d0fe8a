extern hidden struct __pthread __main_thread;

#ifdef __EMSCRIPTEN_PTHREADS__
extern hidden _Thread_local struct __pthread* __current_thread;
static inline uintptr_t __get_tp(void) { return (uintptr_t)__current_thread; }
#else
static inline uintptr_t __get_tp(void) { return (uintptr_t)&__main_thread; }
#endif
