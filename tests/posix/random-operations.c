// Runs seeded random file operations and prints each with its outcome. Built natively and with
// Kiln, it must print the same.
// Usage: random-operations FOLDER SEED EPISODES [hold-directories]
//
// Nothing can reach above FOLDER: paths are relative, ".." only follows a name, and the target of
// a symbolic link always ends in a name.
#define _GNU_SOURCE
#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

enum { STEPS = 300, SLOTS = 5, PATH_SIZE = 64, BUFFER_SIZE = 150000, NOBODY = 65534 };

static uint64_t state;
static int slots[SLOTS];
static char buffer[BUFFER_SIZE];
// Whether to work from open directories, which may since have been moved or removed.
static bool holds_directories;
static size_t episode_path_length;

static unsigned below(unsigned limit) {
  state = state * 6364136223846793005ULL + 1442695040888963407ULL;
  return (unsigned)(state >> 33) % limit;
}

#define PICK(...) (((const int[]){__VA_ARGS__})[below(sizeof((int[]){__VA_ARGS__}) / sizeof(int))])

static const char* error_name(int error) {
#define NAME(code) \
  if (error == (code)) return #code;
  NAME(EACCES) NAME(EAGAIN) NAME(EBADF) NAME(EBUSY) NAME(EEXIST) NAME(EINVAL) NAME(EISDIR);
  NAME(ELOOP) NAME(ENOENT) NAME(ENOTDIR) NAME(ENOTEMPTY) NAME(EPERM) NAME(EXDEV);
  return strerror(error);
}

static bool report(long long result) {
  if (result < 0) {
    printf(" = %s", error_name(errno));
  } else {
    printf(" = %lld", result);
  }
  return result >= 0;
}

static void random_path(char* path, bool ends_in_name) {
  char* end = path;
  for (int depth = PICK(1, 1, 1, 1, 2, 2, 3); depth--;) {
    *end++ = (char)('a' + below(4));
    if (!depth && ends_in_name) break;
    if (!below(14)) end = stpcpy(end, below(2) ? "/." : "/..");
    if (depth || !below(14)) *end++ = '/';
  }
  *end = '\0';
  printf(" %s", path);
}

static int random_fd(void) {
  const unsigned slot = below(SLOTS);
  printf(" #%u", slot);
  return slots[slot];
}

struct location {
  int directory;
  char path[PATH_SIZE];
};

static struct location random_location(void) {
  struct location location = {AT_FDCWD};
  if (holds_directories && !below(6)) location.directory = random_fd();
  random_path(location.path, false);
  return location;
}

static int shown(int value) {
  printf(" %o", value);
  return value;
}

static int random_mode(void) { return shown(PICK(0777, 0755, 0755, 0700, 0700, 0644, 0500, 0300)); }
static int random_size(void) { return shown(PICK(0, 1, 7, 100, 4096, 65535, 65537, 140000)); }

static void print_status(const struct stat* status) {
  printf(" mode %o", (unsigned)status->st_mode);
  if (!S_ISDIR(status->st_mode)) {
    printf(" size %lld links %u", (long long)status->st_size, (unsigned)status->st_nlink);
  }
}

static void print_bytes(ssize_t count) {
  if (!report(count)) return;
  uint32_t hash = 0;
  for (ssize_t i = 0; i < count; i++) hash = hash * 31 + (unsigned char)buffer[i];
  printf(" hash %x", hash);
}

static size_t random_bytes(void) {
  const size_t size = random_size();
  const unsigned first = below(256);
  for (size_t i = 0; i < size; i++) buffer[i] = (char)(first + i % 251);
  return size;
}

static void keep(int fd) {
  if (!report(fd < 0 ? -1 : 0)) return;
  const unsigned slot = below(SLOTS);
  close(slots[slot]);
  slots[slot] = fd;
  printf(" as #%u", slot);
}

static void try_open(void) {
  const struct location at = random_location();
  int flags = PICK(O_RDONLY, O_WRONLY, O_RDWR, O_RDWR);
  flags |= PICK(0, 0, O_CREAT, O_CREAT, O_CREAT | O_EXCL, O_DIRECTORY);
  flags |= PICK(0, 0, 0, O_TRUNC, O_APPEND, O_NOFOLLOW);
  const int mode = random_mode();
  printf(" %d%d%d%d%d%d%d", flags & 3, !!(flags & O_CREAT), !!(flags & O_EXCL),
         !!(flags & O_DIRECTORY), !!(flags & O_TRUNC), !!(flags & O_APPEND),
         !!(flags & O_NOFOLLOW));
  keep(openat(at.directory, at.path, flags, mode));
}

static void try_dup(void) { keep(dup(random_fd())); }

static void try_read(void) {
  const int fd = random_fd();
  print_bytes(read(fd, buffer, random_size() + 1));
}

static void try_pread(void) {
  const int fd = random_fd();
  const size_t size = random_size() + 1;
  print_bytes(pread(fd, buffer, size, random_size()));
}

static void try_write(void) {
  const int fd = random_fd();
  report(write(fd, buffer, random_bytes()));
}

static void try_pwrite(void) {
  const int fd = random_fd();
  const size_t size = random_bytes();
  report(pwrite(fd, buffer, size, random_size()));
}

static void try_seek(void) {
  const int fd = random_fd();
  const int whence = shown(PICK(SEEK_SET, SEEK_CUR, SEEK_END));
  const int offset = random_size();
  const int sign = shown(PICK(1, 1, -1));
  // Positions in a directory are each file system's own.
  struct stat status;
  if (fstat(fd, &status) || !S_ISDIR(status.st_mode))
    report(lseek(fd, (off_t)sign * offset, whence));
}

static void try_ftruncate(void) {
  const int fd = random_fd();
  report(ftruncate(fd, random_size()));
}

static void try_truncate(void) {
  char path[PATH_SIZE];
  random_path(path, false);
  report(truncate(path, random_size()));
}

static void try_flock(void) {
  const int fd = random_fd();
  report(flock(fd, shown(PICK(LOCK_SH, LOCK_EX, LOCK_UN)) | LOCK_NB));
}

static void try_fstat(void) {
  struct stat status;
  if (report(fstat(random_fd(), &status))) print_status(&status);
}

static void try_stat(void) {
  const struct location at = random_location();
  struct stat status;
  const int flags = shown(PICK(0, AT_SYMLINK_NOFOLLOW));
  if (report(fstatat(at.directory, at.path, &status, flags))) print_status(&status);
}

static void try_access(void) {
  const struct location at = random_location();
  report(faccessat(at.directory, at.path, shown((int)below(8)), 0));
}

static void try_chmod(void) {
  const struct location at = random_location();
  report(fchmodat(at.directory, at.path, random_mode(), 0));
}

static void try_times(void) {
  const struct location at = random_location();
  const struct timespec times[] = {{.tv_nsec = UTIME_OMIT},
                                   {.tv_sec = below(1000000), .tv_nsec = 250000000}};
  struct stat status;
  if (report(utimensat(at.directory, at.path, times, 0)) &&
      report(fstatat(at.directory, at.path, &status, 0))) {
    printf(" %lld.%ld", (long long)status.st_mtim.tv_sec, status.st_mtim.tv_nsec);
  }
}

static void try_mkdir(void) {
  const struct location at = random_location();
  report(mkdirat(at.directory, at.path, random_mode()));
}

static void try_remove(void) {
  const struct location at = random_location();
  report(unlinkat(at.directory, at.path, shown(PICK(0, AT_REMOVEDIR))));
}

static void try_rename(void) {
  const struct location from = random_location();
  const struct location to = random_location();
  report(renameat(from.directory, from.path, to.directory, to.path));
}

static void try_link(void) {
  const struct location from = random_location();
  const struct location to = random_location();
  report(
      linkat(from.directory, from.path, to.directory, to.path, shown(PICK(0, AT_SYMLINK_FOLLOW))));
}

static void try_symlink(void) {
  char target[PATH_SIZE];
  random_path(target, true);
  const struct location at = random_location();
  report(symlinkat(target, at.directory, at.path));
}

static void try_readlink(void) {
  const struct location at = random_location();
  print_bytes(readlinkat(at.directory, at.path, buffer, 1 + below(8)));
}

static void try_list(void) {
  char path[PATH_SIZE];
  random_path(path, false);
  struct dirent** entries;
  const int count = scandir(path, &entries, NULL, alphasort);
  if (!report(count)) return;
  for (int i = 0; i < count; i++) {
    printf(" %s", entries[i]->d_name);
    free(entries[i]);
  }
  free((void*)entries);
}

static void try_chdir(void) {
  if (!holds_directories || below(4)) return;
  char path[PATH_SIZE];
  random_path(path, false);
  report(chdir(path));
}

static void try_getcwd(void) {
  if (report(getcwd(buffer, PATH_MAX) ? 0 : -1)) printf(" %s", buffer + episode_path_length);
}

#define OPERATION(name) {#name, try_##name}
static const struct {
  const char* name;
  void (*run)(void);
} operations[] = {
    OPERATION(open),    OPERATION(open),      OPERATION(open),     OPERATION(dup),
    OPERATION(read),    OPERATION(pread),     OPERATION(write),    OPERATION(pwrite),
    OPERATION(seek),    OPERATION(ftruncate), OPERATION(truncate), OPERATION(flock),
    OPERATION(fstat),   OPERATION(stat),      OPERATION(access),   OPERATION(chmod),
    OPERATION(times),   OPERATION(mkdir),     OPERATION(mkdir),    OPERATION(remove),
    OPERATION(remove),  OPERATION(rename),    OPERATION(rename),   OPERATION(link),
    OPERATION(symlink), OPERATION(readlink),  OPERATION(list),     OPERATION(chdir),
    OPERATION(getcwd),
};

static void run_episode(const char* folder, unsigned long episode) {
  char path[PATH_MAX];
  episode_path_length = snprintf(path, sizeof path, "%s/%lu", folder, episode);
  if (mkdir(path, 0700) || chdir(path)) {
    perror(path);
    exit(1);
  }
  memset(slots, -1, sizeof slots);
  for (int step = 0; step < STEPS; step++) {
    const unsigned choice = below(sizeof operations / sizeof *operations);
    printf("%lu.%d %s", episode, step, operations[choice].name);
    operations[choice].run();
    putchar('\n');
  }
  for (int slot = 0; slot < SLOTS; slot++) close(slots[slot]);
}

int main(int argc, char** argv) {
#ifndef __EMSCRIPTEN__
  // Permissions do not bind root.
  if (!getuid() && (setgid(NOBODY) || setuid(NOBODY))) return 1;
#endif
  if (argc < 4) return 1;
  state = strtoul(argv[2], NULL, 10);
  holds_directories = argc > 4;
  umask(022);
  const unsigned long episodes = strtoul(argv[3], NULL, 10);
  for (unsigned long episode = 0; episode < episodes; episode++) run_episode(argv[1], episode);
  return 0;
}
