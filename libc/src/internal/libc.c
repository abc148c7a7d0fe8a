#include "libc.h"

#include "hooks.h"

struct __libc __libc;

void (*__abort_hook)(void);
double (*__sleep_hook)(double duration);
