#include "stdio_impl.h"

#undef stdin
#pragma weak __stdout_FILE

// A prompt must show before the program waits for its answer.
static size_t read_after_prompt(FILE* file, unsigned char* bytes, size_t size) {
  if (stdout) __flush_output(stdout);
  return __stdio_read(file, bytes, size);
}

static off_t seek_input(FILE* file, off_t offset, int whence) {
  return __syscall_ret(__sys_lseek_input(file->fd, offset, whence));
}

static unsigned char buffer[UNGET + STANDARD_STREAM_BUFFER];

FILE __stdin_FILE = {
    .fd = 0,
    .flags = F_PERM | F_NOWR,
    .buf = buffer + UNGET,
    .buf_size = STANDARD_STREAM_BUFFER,
    .read = read_after_prompt,
    .seek = seek_input,
};
FILE* const stdin = &__stdin_FILE;
