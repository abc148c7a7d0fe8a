// Pipes and FIFOs. With one thread nobody could end a wait, so a blocking write never waits (the
// pipe grows) and a blocking read of an empty pipe fails with EDEADLK, on which a program
// with threads waits.
#include <poll.h>
#include <signal.h>
#include <string.h>
#include <unistd.h>

#include "fs.h"
#include "syscall.h"

// Where a write that must not block finds the pipe full.
enum { PIPE_CAPACITY = 65536 };

static size_t room_in(const struct node* node) {
  return node->size < PIPE_CAPACITY ? PIPE_CAPACITY - (size_t)node->size : 0;
}

static void announce_change(void) {
  if (!HAS_THREADS) return;
  __atomic_fetch_add(&__fs_pipe_changes, 1, __ATOMIC_SEQ_CST);
  __futex_wake(&__fs_pipe_changes, INT_MAX);
}

static ssize_t read_pipe(struct open_file* file, void* buffer, size_t size, off_t offset) {
  struct node* node = file->node;
  if (!node->size && node->pipe.writers) return file->flags & O_NONBLOCK ? -EAGAIN : -EDEADLK;
  size = __fs_available(node, size, 0);
  char* bytes = node->data.data;
  memcpy(buffer, bytes + node->pipe.start, size);
  node->pipe.start += size;
  node->size -= size;
  announce_change();
  // Moving no more than has been read keeps the total linear.
  if (node->pipe.start >= node->size) {
    memmove(bytes, bytes + node->pipe.start, node->size);
    node->pipe.start = 0;
  }
  return (ssize_t)size;
}

static ssize_t write_pipe(struct open_file* file, const void* buffer, size_t size, off_t offset) {
  struct node* node = file->node;
  if (!node->pipe.readers) {
    // The handler may use the file system.
    UNLOCK(__fs_lock);
    raise(SIGPIPE);
    LOCK(__fs_lock);
    return -EPIPE;
  }
  if (file->flags & O_NONBLOCK && size > room_in(node)) {
    if (size <= PIPE_BUF || !room_in(node)) return -EAGAIN;
    size = room_in(node);
  }
  const size_t end = node->pipe.start + (size_t)node->size;
  if (end + size < end || __fs_grow(&node->data, end + size)) return -ENOMEM;
  memcpy((char*)node->data.data + end, buffer, size);
  node->size += size;
  announce_change();
  return (ssize_t)size;
}

static int open_pipe(struct open_file* file) {
  struct node* node = file->node;
  if ((file->flags & O_ACCMODE) == O_WRONLY && !node->pipe.readers) {
    return file->flags & O_NONBLOCK ? -ENXIO : -EDEADLK;
  }
  node->pipe.readers += __fs_is_readable(file);
  node->pipe.writers += __fs_is_writable(file);
  return 0;
}

static void close_pipe(struct open_file* file) {
  struct node* node = file->node;
  node->pipe.readers -= __fs_is_readable(file);
  node->pipe.writers -= __fs_is_writable(file);
  if (!node->pipe.readers && !node->pipe.writers) node->size = node->pipe.start = 0;
  announce_change();
}

static int poll_pipe(const struct open_file* file) {
  const struct node* node = file->node;
  int events = 0;
  if (__fs_is_readable(file)) {
    if (node->size) events |= POLLIN | POLLRDNORM;
    if (!node->pipe.writers) events |= POLLHUP;
  }
  if (__fs_is_writable(file)) {
    if (room_in(node) >= PIPE_BUF) events |= POLLOUT | POLLWRNORM;
    if (!node->pipe.readers) events |= POLLERR;
  }
  return events;
}

const struct node_ops __fs_pipe_ops = {.read = read_pipe,
                                       .write = write_pipe,
                                       .open = open_pipe,
                                       .close = close_pipe,
                                       .poll = poll_pipe,
                                       .is_stream = true};

static int make_pipe(int ends[2], int flags) {
  FS_LOCK_SCOPE;
  if (flags & ~(O_CLOEXEC | O_NONBLOCK)) return -EINVAL;
  TRY(__fs_start());
  struct node* node = __fs_new_node(S_IFIFO | 0600);
  if (!node) return -ENOMEM;
  node->ops = &__fs_pipe_ops;
  const int reader = __fs_open_node(node, O_RDONLY | flags);
  TRY(reader);
  const int writer = __fs_open_node(node, O_WRONLY | flags);
  if (writer < 0) {
    __fs_close(reader);
    return writer;
  }
  ends[0] = reader;
  ends[1] = writer;
  return 0;
}

int pipe2(int ends[2], int flags) { return __syscall_ret(make_pipe(ends, flags)); }

int pipe(int ends[2]) { return pipe2(ends, 0); }
