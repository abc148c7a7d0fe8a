// The functions that the compiler turns setjmp and longjmp into. A function that calls setjmp
// catches every longjmp, asks whether it is the target, and throws it on if not.
#include <setjmp.h>

// The compiler's number for the __c_longjmp tag.
enum { LONGJMP_TAG = 1 };

void __wasm_setjmp(struct __jmp_buf_tag* buffer, unsigned label, void* invocation) {
  buffer->__invocation = invocation;
  buffer->__label = label;
}

// Returns which setjmp of this invocation filled the buffer, or 0 if another invocation did.
unsigned __wasm_setjmp_test(const struct __jmp_buf_tag* buffer, const void* invocation) {
  return buffer->__invocation == invocation ? buffer->__label : 0;
}

_Noreturn void __wasm_longjmp(struct __jmp_buf_tag* buffer, int value) {
  buffer->__thrown.__target = buffer;
  buffer->__thrown.__value = value ? value : 1;
  __builtin_wasm_throw(LONGJMP_TAG, &buffer->__thrown);
  __builtin_unreachable();
}
