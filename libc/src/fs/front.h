// The hand-over from the bare standard streams to the file system.
#pragma once

#include <sys/types.h>

enum host_stream { NOT_A_HOST_STREAM = -1, HOST_STDIN, HOST_STDOUT, HOST_STDERR };

struct descriptor_calls {
  ssize_t (*read)(int fd, void* buffer, size_t size);
  ssize_t (*write)(int fd, const void* buffer, size_t size);
  off_t (*seek)(int fd, off_t offset, int whence);
  int (*close)(int fd);
  // An enum host_stream, or -EBADF.
  int (*host_stream)(int fd);
};

#ifdef __EMSCRIPTEN_PTHREADS__
// Each thread would have a global of its own.
#define WASM_GLOBAL volatile
#else
// Binaryen sees when a global is never set, which it cannot for memory, and drops what tests it.
// Being volatile keeps it out of locals, where Binaryen would lose sight of that.
#define WASM_GLOBAL volatile __attribute__((address_space(1)))
#endif

// Null until the file system is first used. A pointer rather than weak symbols, so that the file
// system is linked only if live code reaches it.
extern const struct descriptor_calls* WASM_GLOBAL __fs_descriptor_calls;

// Before the hand-over: bit N is set once descriptor N is closed.
extern unsigned WASM_GLOBAL __fs_closed_streams;

// With threads: counts what happens to pipes, for those who wait for one.
extern volatile int __fs_pipe_changes;
