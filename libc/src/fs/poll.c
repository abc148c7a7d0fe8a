// poll and select. Only a timer or another thread can change anything during a wait.
#include <math.h>
#include <poll.h>
#include <signal.h>
#include <sys/select.h>

#include "../signal/wait.h"
#include "fs.h"
#include "syscall.h"

enum { READ_EVENTS = POLLIN | POLLRDNORM, WRITE_EVENTS = POLLOUT | POLLWRNORM };

static int events_of(int fd) {
  FS_LOCK_SCOPE;
  const struct open_file* file = __fs_started_file(fd);
  if (!file) return POLLNVAL;
  if (file->node->ops->poll) return file->node->ops->poll(file);
  if (!file->node->ops->is_stream) return READ_EVENTS | WRITE_EVENTS;
  return (__fs_is_readable(file) ? READ_EVENTS : 0) | (__fs_is_writable(file) ? WRITE_EVENTS : 0);
}

enum { LOOK_AGAIN = 1 };

// Returns LOOK_AGAIN, with the time that is left, 0 once that is over, or -errno.
static int wait_for_change(int seen, double* timeout) {
  if (!HAS_THREADS || __wait_for_timer || *timeout <= 0) return __wait_for_signal(*timeout);
  const double start = __host_monotonic_now();
  __futex_wait_or_cancel(&__fs_pipe_changes, seen, *timeout);
  *timeout -= __host_monotonic_now() - start;
  return LOOK_AGAIN;
}

static int look_at_polls(struct pollfd* polls, nfds_t count) {
  int ready = 0;
  for (struct pollfd* poll = polls; poll < polls + count; poll++) {
    const int wanted = poll->events | POLLERR | POLLHUP | POLLNVAL;
    poll->revents = (short)(poll->fd < 0 ? 0 : events_of(poll->fd) & wanted);
    ready += poll->revents != 0;
  }
  return ready;
}

static int poll_for(struct pollfd* polls, nfds_t count, double timeout) {
  if (count > FS_MAX_DESCRIPTORS) return -EINVAL;
  for (;;) {
    const int seen = HAS_THREADS ? __fs_pipe_changes : 0;
    const int ready = look_at_polls(polls, count);
    if (ready) return ready;
    const int result = wait_for_change(seen, &timeout);
    if (result != LOOK_AGAIN) return result;
  }
}

enum { SET_COUNT = 3 };

static int look_at_sets(int count, fd_set* const sets[SET_COUNT], fd_set results[SET_COUNT]) {
  static const int events_by_set[] = {POLLIN | POLLHUP | POLLERR, POLLOUT | POLLERR, POLLPRI};
  int ready = 0;
  for (int set = 0; set < SET_COUNT; set++) {
    for (int fd = 0; sets[set] && fd < count && fd < FD_SETSIZE; fd++) {
      const int events = FD_ISSET(fd, sets[set]) ? events_of(fd) : 0;
      if (events & POLLNVAL) return -EBADF;
      if (!(events & events_by_set[set])) continue;
      FD_SET(fd, &results[set]);
      ready++;
    }
  }
  return ready;
}

static int select_for(int count, fd_set* const sets[SET_COUNT], double timeout) {
  if (count < 0) return -EINVAL;
  fd_set results[SET_COUNT] = {0};
  int ready;
  do {
    const int seen = HAS_THREADS ? __fs_pipe_changes : 0;
    ready = look_at_sets(count, sets, results);
    if (ready) break;
    ready = wait_for_change(seen, &timeout);
  } while (ready == LOOK_AGAIN);
  TRY(ready);
  for (int set = 0; set < SET_COUNT; set++) {
    if (sets[set]) *sets[set] = results[set];
  }
  return ready;
}

int poll(struct pollfd* polls, nfds_t count, int timeout) {
  return __syscall_ret(poll_for(polls, count, timeout < 0 ? INFINITY : timeout));
}

int select(int count, fd_set* reads, fd_set* writes, fd_set* errors, struct timeval* timeout) {
  if (timeout && (timeout->tv_sec < 0 || timeout->tv_usec < 0)) return __syscall_ret(-EINVAL);
  const double duration = timeout ? __timeval_milliseconds(*timeout) : INFINITY;
  const int result = select_for(count, (fd_set*[]){reads, writes, errors}, duration);
  if (timeout && !result) *timeout = (struct timeval){0};
  return __syscall_ret(result);
}

int ppoll(struct pollfd* polls, nfds_t count, const struct timespec* timeout,
          const sigset_t* mask) {
  const double duration = __timeout_milliseconds(timeout);
  if (duration < 0) return __syscall_ret(-EINVAL);
  sigset_t old;
  const int result = __swap_signal_mask(mask, &old) ? -EINTR : poll_for(polls, count, duration);
  __swap_signal_mask(&old, NULL);
  return __syscall_ret(result);
}

int pselect(int count, fd_set* reads, fd_set* writes, fd_set* errors,
            const struct timespec* timeout, const sigset_t* mask) {
  const double duration = __timeout_milliseconds(timeout);
  if (duration < 0) return __syscall_ret(-EINVAL);
  sigset_t old;
  const int result = __swap_signal_mask(mask, &old)
                         ? -EINTR
                         : select_for(count, (fd_set*[]){reads, writes, errors}, duration);
  __swap_signal_mask(&old, NULL);
  return __syscall_ret(result);
}
