#include <setjmp.h>

_Noreturn void _longjmp(jmp_buf buffer, int value) { longjmp(buffer, value); }
