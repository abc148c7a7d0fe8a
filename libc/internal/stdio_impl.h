#pragma once

#include_next "stdio_impl.h"

#include "syscall.h"

// With one thread, streams need no locks.
#undef FLOCK
#undef FUNLOCK
#undef FFINALLOCK
#define FLOCK(file) ((void)0)
#define FUNLOCK(file) ((void)0)
#define FFINALLOCK(file) ((void)0)

// The standard streams may leave these two null.
#define SEEK_FUNCTION(file) ((file)->seek ? (file)->seek : __stdio_seek)
#define CLOSE_FUNCTION(file) ((file)->close ? (file)->close : __stdio_close)

// Writes out what a stream has buffered.
hidden void __flush_output(FILE* file);

enum { STANDARD_STREAM_BUFFER = 16384 };
