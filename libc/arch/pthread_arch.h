extern hidden struct __pthread __main_thread;

static inline uintptr_t __get_tp(void) { return (uintptr_t)&__main_thread; }
