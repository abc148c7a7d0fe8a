// The boundary between wasm and the JavaScript glue.
#pragma once

#include <stddef.h>

#ifdef __cplusplus
extern "C" {
#endif

// Imports, which js-glue/host defines.

// Writes everything to descriptor 1 or 2. Returns the count or -errno.
int __host_write(int fd, const void* bytes, size_t size);
// Reads standard input. Returns the count, 0 at the end, or -errno.
int __host_read(void* bytes, size_t size);
// Moves in standard input as lseek does. Fails with -ESPIPE unless that is a file.
double __host_seek_input(double offset, int whence);
int __host_isatty(int fd);
// Whether stdout may be fully buffered: it is no terminal and nothing else prints in between.
int __host_batches_stdout(void);

// These two only record why the program stops. The caller then traps, because a JavaScript
// exception would run C++ destructors on its way out. The reason is UTF-8, and empty for abort().
void __host_exit(int status);
void __host_abort(const char* reason, size_t size);
// Throws the C++ exception that reached JavaScript back into wasm.
void __host_rethrow(void);
// Has JavaScript put an Error in that exception's place.
void __host_describe_exception(const char* type, size_t type_size, const char* what,
                               size_t what_size);
// Records that the trap which follows only returns to the event loop.
void __host_unwind(void);

// Both results live in memory from __kiln_reserve.
char** __host_environ(void);
char* __host_program_name(void);

// Times are in milliseconds.
double __host_date_now(void);
double __host_monotonic_now(void);
void __host_sleep(double duration);
void __host_random(void* bytes, size_t size);

// Both fill `text` with at most `size` bytes and no terminator, and return how many.
size_t __host_sanitizer_options(char* text, size_t size);
size_t __host_stack_trace(char* text, size_t size);

// Lets the glue renew its views of memory.
void __host_memory_grew(void);
// The pages that memory may grow to.
size_t __host_memory_limit(void);

// Exports, which the glue calls.

// Writes out stdio's buffers.
void __kiln_flush(void);
// Runs atexit handlers and destructors, then flushes.
void __kiln_finalize(void);
// Returns 8-aligned memory that is never freed, without linking malloc.
void* __kiln_reserve(size_t size);
// Reports a C++ exception that reached JavaScript. Exports itself wherever `throw` is linked.
void __kiln_uncaught(void);
// Does the same for `body` where there is no JavaScript.
void __kiln_terminate_on_throw(void (*body)(void));
// Ends such an exception, and describes it to the glue. Exports itself likewise.
void __kiln_describe_exception(void);

// Grows memory to at least `end` bytes. Returns 0 if it cannot.
int __make_addressable(size_t end);

// Reasons are built on the stack, because the heap may be what failed. Longer ones are cut short.
enum { LONGEST_ABORT_REASON = 8192 };

// Flushes stdio and stops the program with a reason, which the glue prints.
__attribute__((noreturn)) void __abort_with(const char* reason);
__attribute__((noreturn)) void __abort_with_bytes(const char* reason, size_t size);
// The same for a reason in parts, the last of which is null. Stands in for printf, which is large.
__attribute__((noreturn)) void __abort_with_parts(const char* const* parts);

#ifdef __cplusplus
}
#endif
