#pragma once

#include_next <errno.h>

// Inside libc errno is a variable: a store is smaller and faster than a call.
extern hidden _Thread_local int __errno_value;
#undef errno
#define errno __errno_value
