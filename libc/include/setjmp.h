#ifndef _SETJMP_H
#define _SETJMP_H

#include <features.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct __jmp_buf_tag {
  /* Which call of which function ran setjmp, and which of its setjmps it was. */
  void* __invocation;
  unsigned __label;
  /* What longjmp throws, in the layout that the compiler's catch reads. */
  struct {
    void* __target;
    int __value;
  } __thrown;
  int __has_mask;
  unsigned long __mask[2];
} jmp_buf[1];

int setjmp(jmp_buf) __attribute__((__returns_twice__));
_Noreturn void longjmp(jmp_buf, int);
#define setjmp setjmp

/* The compiler rewrites only calls that are spelled setjmp, so its kin are macros. */
#if defined(_POSIX_SOURCE) || defined(_POSIX_C_SOURCE) || defined(_XOPEN_SOURCE) || \
    defined(_GNU_SOURCE) || defined(_BSD_SOURCE)
typedef jmp_buf sigjmp_buf;
struct __jmp_buf_tag* __sigsetjmp_prepare(sigjmp_buf, int);
#define sigsetjmp(env, save_mask) setjmp(__sigsetjmp_prepare(env, save_mask))
_Noreturn void siglongjmp(sigjmp_buf, int);
#endif

#if defined(_XOPEN_SOURCE) || defined(_GNU_SOURCE) || defined(_BSD_SOURCE)
#define _setjmp(env) setjmp(env)
_Noreturn void _longjmp(jmp_buf, int);
#endif

#ifdef __cplusplus
}
#endif

#endif
