// Descriptors, pipes, devices and directory streams.
#define _GNU_SOURCE
#include <dirent.h>
#include <fcntl.h>
#include <glob.h>
#include <limits.h>
#include <poll.h>
#include <signal.h>
#include <sys/ioctl.h>
#include <sys/select.h>
#include <sys/stat.h>
#include <sys/statvfs.h>
#include <sys/uio.h>
#include <time.h>
#include <unistd.h>

#include "check.h"

static char buffer[200000];

static void check_duplicates(void) {
  const int fd = open("file", O_RDWR | O_CREAT | O_CLOEXEC, 0600);
  CHECK(fd == 3 && fcntl(fd, F_GETFD) == FD_CLOEXEC && fcntl(fd, F_GETFL) == O_RDWR);
  CHECK(dup2(fd, 100) == 100 && fcntl(100, F_GETFD) == 0 && fcntl(fd, F_DUPFD, 100) == 101);
  CHECK(write(100, "abc", 3) == 3 && lseek(fd, 0, SEEK_CUR) == 3);
  CHECK(fcntl(fd, F_SETFL, O_APPEND) == 0 && lseek(fd, 0, SEEK_SET) == 0);
  const struct iovec parts[] = {{"d", 1}, {"", 0}, {"ef", 2}};
  CHECK(writev(101, parts, 3) == 3 && pread(fd, buffer, 9, 0) == 6 && !memcmp(buffer, "abcdef", 6));

  struct flock lock = {.l_type = F_WRLCK};
  CHECK(fcntl(fd, F_SETLK, &lock) == 0 && fcntl(fd, F_GETLK, &lock) == 0 && lock.l_type == F_UNLCK);
  CHECK_FAILS(dup3(fd, fd, 0), EINVAL);
  CHECK_FAILS(dup2(50, 51), EBADF);
  CHECK(!close(fd) && !close(100) && !close(101));
  CHECK_FAILS(close(fd), EBADF);
}

static void check_pipes(void) {
  int ends[2];
  CHECK(pipe(ends) == 0);
  struct pollfd polls[] = {{ends[0], POLLIN}, {ends[1], POLLOUT}, {-1, POLLIN}, {77, POLLIN}};
  CHECK(poll(polls, 4, 0) == 2 && polls[1].revents == POLLOUT && polls[3].revents == POLLNVAL);
  CHECK(poll(polls, 1, 5) == 0);
  CHECK_FAILS(poll(polls, 1, -1), EDEADLK);
  CHECK_FAILS(read(ends[0], buffer, 1), EDEADLK);
  CHECK_FAILS(lseek(ends[0], 0, SEEK_SET), ESPIPE);

  CHECK(write(ends[1], buffer, sizeof buffer) == sizeof buffer);
  int unread = 0;
  CHECK(ioctl(ends[0], FIONREAD, &unread) == 0 && unread == sizeof buffer);
  fd_set reads;
  FD_ZERO(&reads);
  FD_SET(ends[0], &reads);
  CHECK(select(ends[0] + 1, &reads, NULL, NULL, NULL) == 1 && FD_ISSET(ends[0], &reads));
  CHECK(!close(ends[1]) && read(ends[0], buffer, sizeof buffer) == sizeof buffer);
  CHECK(read(ends[0], buffer, 1) == 0 && poll(polls, 1, 0) == 1 && polls[0].revents == POLLHUP);
  close(ends[0]);

  CHECK(pipe2(ends, O_NONBLOCK) == 0);
  CHECK_FAILS(read(ends[0], buffer, 1), EAGAIN);
  CHECK(write(ends[1], buffer, sizeof buffer) == 65536);
  CHECK_FAILS(write(ends[1], buffer, 1), EAGAIN);
  close(ends[0]);
  signal(SIGPIPE, SIG_IGN);
  CHECK_FAILS(write(ends[1], buffer, 1), EPIPE);
  close(ends[1]);

  CHECK(mkfifo("fifo", 0600) == 0);
  CHECK_FAILS(open("fifo", O_WRONLY | O_NONBLOCK), ENXIO);
  const int reader = open("fifo", O_RDONLY | O_NONBLOCK);
  const int writer = open("fifo", O_WRONLY);
  CHECK(write(writer, "hi", 2) == 2 && read(reader, buffer, 9) == 2);
}

static void check_devices(void) {
  const int null = open("/dev/null", O_RDWR | O_TRUNC);
  CHECK(write(null, "x", 1) == 1 && read(null, buffer, 1) == 0 && !isatty(null) && errno == ENOTTY);
  static const char zeros[32];
  CHECK(read(open("/dev/urandom", O_RDONLY), buffer, 32) == 32 && memcmp(buffer, zeros, 32) != 0);
  CHECK(read(open("/dev/zero", O_RDONLY), buffer, 32) == 32 && !memcmp(buffer, zeros, 32));
  CHECK(read(open("/dev/stdin", O_RDONLY), buffer, 9) == 5 && !memcmp(buffer, "input", 5));
  CHECK(dprintf(open("/dev/stderr", O_WRONLY), "stderr\n") == 7);
  CHECK(dprintf(open("/dev/tty", O_WRONLY), "tty\n") == 4);
  struct stat status;
  CHECK(!stat("/dev/null", &status) && S_ISCHR(status.st_mode));
  CHECK(!fstat(STDOUT_FILENO, &status) && S_ISFIFO(status.st_mode));
}

static void check_redirection(void) {
  const int saved = dup(STDOUT_FILENO);
  CHECK(freopen("captured", "w", stdout) && printf("one\n") == 4 && !fflush(stdout));
  CHECK(dprintf(open("/dev/stdout", O_WRONLY | O_APPEND), "two\n") == 4);
  CHECK(dup2(saved, STDOUT_FILENO) == STDOUT_FILENO);
  CHECK(read(open("captured", O_RDONLY), buffer, 99) == 8 && !memcmp(buffer, "one\ntwo\n", 8));
  puts("restored");
}

static void check_streams(void) {
  FILE* file = tmpfile();
  CHECK(fputs("temporary", file) >= 0 && !fseek(file, 4, SEEK_SET) && fgetc(file) == 'o');
  CHECK(!fseeko(file, 5LL << 30, SEEK_SET) && fputc('x', file) == 'x' && !fflush(file));
  CHECK(ftello(file) == (5LL << 30) + 1 && !fclose(file));
  CHECK(ftell(fopen("captured", "a")) == 8);
  CHECK(!fopen("captured", "wx") && errno == EEXIST && !fopen("captured", "z") && errno == EINVAL);
  for (int i = 0; i < 300; i++) {
    char name[] = "/tmp/XXXXXX";
    CHECK(!close(mkstemp(name)));
  }
}

static void check_directory_streams(void) {
  enum { COUNT = 500 };
  CHECK(!mkdir("many", 0700) && !chdir("many"));
  for (int i = 0; i < COUNT; i++) {
    snprintf(buffer, sizeof buffer, "%d", i);
    CHECK(!close(creat(buffer, 0600)));
  }
  glob_t found;
  CHECK(!glob("4?9", 0, NULL, &found) && found.gl_pathc == 10);

  DIR* directory = opendir(".");
  for (int i = 0; i < 202; i++) CHECK(readdir(directory));
  const long position = telldir(directory);
  CHECK(!unlink("7") && !unlink("200"));
  seekdir(directory, position);
  // Removing names, those ahead too, makes the stream neither skip nor repeat any other.
  for (int i = 201; i < COUNT; i++) {
    const struct dirent* entry = readdir(directory);
    CHECK(entry && strtol(entry->d_name, NULL, 10) == i && entry->d_type == DT_REG);
    CHECK(!unlink(entry->d_name));
  }
  CHECK(!readdir(directory) && !closedir(directory));
  CHECK(!symlink("/many/../many", "/tmp/link"));
  CHECK_TEXT(realpath("/tmp/link/./1", buffer), "/many/1");
}

static void check_limits_and_times(void) {
  memset(buffer, 'n', PATH_MAX);
  buffer[PATH_MAX] = '\0';
  CHECK_FAILS(mkdir(buffer, 0700), ENAMETOOLONG);
  buffer[NAME_MAX + 1] = '\0';
  CHECK_FAILS(mkdir(buffer, 0700), ENAMETOOLONG);
  buffer[NAME_MAX] = '\0';
  CHECK(!mkdir(buffer, 0700));
  CHECK(!getcwd(buffer, 2) && errno == ERANGE);

  const int fd = creat("dated", 0600);
  struct stat status;
  const struct timespec times[] = {{.tv_sec = -5, .tv_nsec = 1}, {.tv_sec = 1LL << 40}};
  CHECK(!futimens(fd, times) && !fstat(fd, &status));
  CHECK(status.st_atim.tv_sec == -5 && status.st_atim.tv_nsec == 1 && status.st_mtime == 1LL << 40);
  CHECK(write(fd, "x", 1) == 1 && !fstat(fd, &status) && llabs(status.st_mtime - time(NULL)) < 100);
  CHECK_FAILS(pwrite(fd, "x", 1, LLONG_MAX), EFBIG);
  CHECK(!fchown(fd, getuid(), -1) && status.st_uid == getuid());
  CHECK_FAILS(fchown(fd, 0, 0), EPERM);
  struct statvfs room;
  CHECK(!statvfs("/", &room) && room.f_bavail > 0 && room.f_bavail < room.f_blocks);
}

int main(void) {
  check_duplicates();
  check_pipes();
  check_devices();
  check_redirection();
  check_streams();
  check_directory_streams();
  check_limits_and_times();
  return 0;
}
