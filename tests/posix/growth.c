// Large jobs, which would not finish in any test's time if they took quadratic work.
#include <dirent.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include "check.h"

enum { FILES = 100000, CHUNK = 4000, TOTAL = 500000000 };

static void check_large_directory(void) {
  char name[32];
  CHECK(!mkdir("many", 0700) && !chdir("many"));
  for (int i = 0; i < FILES; i++) {
    snprintf(name, sizeof name, "file-%d", i);
    CHECK(!close(creat(name, 0600)));
  }
  for (int i = 0; i < 10 * FILES; i++) {
    snprintf(name, sizeof name, "file-%d", i % FILES);
    CHECK(!access(name, R_OK));
  }
  DIR* directory = opendir(".");
  int count = 0;
  for (const struct dirent* entry; (entry = readdir(directory));) count += !unlink(entry->d_name);
  CHECK(count == FILES && !closedir(directory) && !chdir("..") && !rmdir("many"));
}

static void check_large_file(void) {
  static int chunk[CHUNK / sizeof(int)];
  const int fd = open("large", O_RDWR | O_CREAT | O_APPEND, 0600);
  for (chunk[0] = 0; chunk[0] < TOTAL / CHUNK; chunk[0]++) CHECK(write(fd, chunk, CHUNK) == CHUNK);
  CHECK(lseek(fd, 0, SEEK_END) == TOTAL);
  CHECK(pread(fd, chunk, CHUNK, (off_t)99999 * CHUNK) == CHUNK && chunk[0] == 99999);

  // Memory is limited to little more than the file. When it is full, nothing is lost, and removing
  // the file gives it back.
  while (write(fd, chunk, CHUNK) > 0) continue;
  CHECK(errno == ENOSPC && pread(fd, chunk, CHUNK, CHUNK) == CHUNK && chunk[0] == 1);
  CHECK(!close(fd) && !unlink("large"));
  void* volatile memory = malloc(TOTAL / 2);
  CHECK(memory);
  free(memory);
}

int main(void) {
  check_large_directory();
  check_large_file();
  return 0;
}
