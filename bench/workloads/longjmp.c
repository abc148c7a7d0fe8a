// Protected calls, as an interpreter makes them; one in 64 fails from a few frames down.
#include <setjmp.h>
#include <stdio.h>

static jmp_buf* handler;

__attribute__((noinline)) static int evaluate(int depth, int value) {
  if (depth > 0) return evaluate(depth - 1, value) * 3 % 1001;
  if (value % 64 == 0) longjmp(*handler, 1);
  return value % 1000;
}

__attribute__((noinline)) static int protected_call(int value) {
  jmp_buf here;
  handler = &here;
  if (setjmp(here)) return -1;
  return evaluate(4, value);
}

int main(void) {
  unsigned sum = 0;
  for (int i = 0; i < 5000000; i++) sum += protected_call(i);
  printf("%u\n", sum);
}
