#pragma once

#include_next "stdio_impl.h"

#include "lock.h"
#include "syscall.h"

#undef FLOCK
#undef FUNLOCK
#undef FFINALLOCK
#ifdef __EMSCRIPTEN_PTHREADS__
#define FLOCK(file) const int __took_lock = __acquire(&(file)->lock)
#define FUNLOCK(file) (__took_lock ? __release(&(file)->lock) : (void)0)
#else
#define FLOCK(file) ((void)0)
#define FUNLOCK(file) ((void)0)
#endif
#define FFINALLOCK(file) LOCK(&(file)->lock)
#define LOCK_STREAM(file) LOCK_SCOPE(&(file)->lock)

// The standard streams may leave these two null.
#define SEEK_FUNCTION(file) ((file)->seek ? (file)->seek : __stdio_seek)
#define CLOSE_FUNCTION(file) ((file)->close ? (file)->close : __stdio_close)

// Writes out what a stream has buffered.
hidden void __flush_output(FILE* file);

enum { STANDARD_STREAM_BUFFER = 16384 };
