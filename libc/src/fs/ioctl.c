#include <stdarg.h>
#include <sys/ioctl.h>
#include <termios.h>

#include "fs.h"
#include "syscall.h"

// The import of js-glue/host/terminal.js.
void __host_terminal_size(int fd, unsigned short rows_and_columns[2]);

// The host's terminal stays in its ordinary line mode.
static const struct termios line_mode = {
    .c_iflag = ICRNL | IXON | IUTF8,
    .c_oflag = OPOST | ONLCR,
    .c_cflag = B38400 | CS8 | CREAD,
    .c_lflag = ISIG | ICANON | ECHO | ECHOE | ECHOK | IEXTEN,
    .c_cc = {[VINTR] = 3, [VQUIT] = 28, [VERASE] = 127, [VKILL] = 21, [VEOF] = 4, [VMIN] = 1}};

static int control_terminal(int fd, int request, void* argument) {
  switch (request) {
    case TIOCGWINSZ:
      *(struct winsize*)argument = (struct winsize){0};
      __host_terminal_size(__fs_calls.host_stream(fd), argument);
      return 0;
    case TCGETS:
      *(struct termios*)argument = line_mode;
      return 0;
    case TCSETS:
    case TCSETSW:
    case TCSETSF: {
      // Above all, a program must not believe that a password is hidden.
      const struct termios* mode = argument;
      return (mode->c_lflag ^ line_mode.c_lflag) & (ECHO | ICANON | ISIG) ? -EINVAL : 0;
    }
    case TCSBRK:  // tcdrain: writes are synchronous
    case TCFLSH:
      return 0;
    default:
      return -EINVAL;
  }
}

static int count_unread(int fd, int* count) {
  FS_LOCK_SCOPE;
  struct open_file* file = __fs_file(fd);
  if (!S_ISREG(file->node->mode) && !file->node->ops->poll) return -ENOTTY;
  TRY(__fs_refresh(file->node));
  const off_t start = file->node->ops->is_stream ? 0 : file->position;
  *count = (int)__fs_available(file->node, INT_MAX, start);
  return 0;
}

static int control(int fd, int request, void* argument) {
  const int flags = __sys_fcntl(fd, F_GETFL, 0);
  TRY(flags);
  switch (request) {
    case FIOCLEX:
    case FIONCLEX:
      return __sys_fcntl(fd, F_SETFD, request == FIOCLEX);
    case FIONBIO:
      return __sys_fcntl(fd, F_SETFL, *(int*)argument ? flags | O_NONBLOCK : flags & ~O_NONBLOCK);
    case FIONREAD:
      return count_unread(fd, argument);
    default:
      return __sys_isatty(fd) == 1 ? control_terminal(fd, request, argument) : -ENOTTY;
  }
}

int ioctl(int fd, int request, ...) {
  va_list arguments;
  va_start(arguments, request);
  void* argument = va_arg(arguments, void*);
  va_end(arguments);
  return __syscall_ret(control(fd, request, argument));
}

int tcdrain(int fd) { return ioctl(fd, TCSBRK, 1); }

int tcgetwinsize(int fd, struct winsize* size) { return ioctl(fd, TIOCGWINSZ, size); }
