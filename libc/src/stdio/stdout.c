#include "host.h"
#include "stdio_impl.h"

#undef stdout

// Output goes by line until the first write learns that it may be batched.
static size_t first_write(FILE* file, const unsigned char* bytes, size_t size) {
  file->write = __stdio_write;
  if (!(file->flags & F_SVB) && __is_host_stdout(file->fd) && __host_batches_stdout()) {
    file->lbf = EOF;
  }
  return __stdio_write(file, bytes, size);
}

static unsigned char buffer[UNGET + STANDARD_STREAM_BUFFER];

FILE __stdout_FILE = {
    .fd = 1,
    .flags = F_PERM | F_NORD,
    .buf = buffer + UNGET,
    .buf_size = STANDARD_STREAM_BUFFER,
    .lbf = '\n',
    .write = first_write,
};
FILE* const stdout = &__stdout_FILE;
FILE* volatile __stdout_used = &__stdout_FILE;
