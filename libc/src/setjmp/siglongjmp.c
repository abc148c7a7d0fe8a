#include <setjmp.h>
#include <signal.h>
#include <stddef.h>

struct __jmp_buf_tag* __sigsetjmp_prepare(sigjmp_buf buffer, int save_mask) {
  buffer->__has_mask = save_mask;
  if (save_mask) {
    sigset_t mask;
    sigprocmask(SIG_SETMASK, NULL, &mask);
    // The rest of a sigset_t is padding.
    __builtin_memcpy(buffer->__mask, &mask, sizeof buffer->__mask);
  }
  return buffer;
}

_Noreturn void siglongjmp(sigjmp_buf buffer, int value) {
  if (buffer->__has_mask) {
    sigset_t mask = {0};
    __builtin_memcpy(&mask, buffer->__mask, sizeof buffer->__mask);
    sigprocmask(SIG_SETMASK, &mask, NULL);
  }
  longjmp(buffer, value);
}
