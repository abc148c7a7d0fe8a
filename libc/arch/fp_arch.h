// WebAssembly has no floating-point flags, so arithmetic done only to raise one can go.
#define fp_barrierf(x) ((float)(x))
#define fp_barrier(x) ((double)(x))
#define fp_barrierl(x) ((long double)(x))
#define fp_force_evalf(x) ((void)(x))
#define fp_force_eval(x) ((void)(x))
#define fp_force_evall(x) ((void)(x))
