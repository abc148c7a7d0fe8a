// WASI gives /data/in, which holds "note", and another directory as /data/in/out.
#define _GNU_SOURCE
#include <dirent.h>
#include <fcntl.h>
#include <limits.h>
#include <sys/stat.h>
#include <unistd.h>

#include "check.h"

static char text[PATH_MAX];

static void check_reach(void) {
  struct stat status;
  CHECK_TEXT(getcwd(text, sizeof text), "/");
  CHECK(!stat("/data", &status) && S_ISDIR(status.st_mode));
  CHECK_FAILS(mkdir("/data", 0777), EEXIST);
  CHECK_FAILS(creat("/elsewhere", 0666), ENOENT);
  CHECK_FAILS(open("/data/inner", O_RDONLY), ENOENT);
  CHECK(open("/data/in/../hidden", O_RDONLY) < 0);
  CHECK(!chdir("data//./in/out"));
  CHECK_TEXT(getcwd(text, sizeof text), "/data/in/out");
  CHECK_FAILS(chdir("../note"), ENOTDIR);
  CHECK(write(open("/dev/null", O_WRONLY), "x", 1) == 1);
  CHECK(read(open("/dev/urandom", O_RDONLY), text, 8) == 8);
}

static void check_contents(void) {
  FILE* input = fopen("../note", "r");
  FILE* output = fopen("draft", "wx");
  CHECK(input && output && fputs(fgets(text, sizeof text, input), output) >= 0 && !fclose(output));
  CHECK_FAILS(open("draft", O_WRONLY | O_CREAT | O_EXCL, 0666), EEXIST);
  CHECK(!rename("draft", "copy"));
  const int fd = open("copy", O_RDWR | O_APPEND);
  CHECK(write(fd, "!?", 2) == 2 && !ftruncate(fd, 5) && !fsync(fd) && lseek(fd, 0, SEEK_END) == 5);

  struct stat status;
  CHECK(!utimensat(AT_FDCWD, "copy", (struct timespec[]){{.tv_sec = 7}, {.tv_sec = 9}}, 0));
  CHECK(!fstat(fd, &status) && S_ISREG(status.st_mode) && status.st_mtime == 9);
  CHECK(!fchmod(fd, status.st_mode));
  CHECK_FAILS(fchmod(fd, 0600), ENOTSUP);

  CHECK(!symlink("copy", "link") && !link("copy", "twin") && readlink("link", text, 2) == 2);
  CHECK_TEXT(realpath("link", text), "/data/in/out/copy");
  CHECK(!stat("link", &status) && status.st_nlink == 2 && !unlink("link") && !unlink("twin"));
}

static void check_listing(void) {
  enum { COUNT = 500 };
  CHECK(!mkdir("many", 0777));
  DIR* directory = opendir("many");
  for (int i = 0; i < COUNT; i++) {
    snprintf(text, sizeof text, "%0*d", 1 + i % 200, i);
    CHECK(!close(openat(dirfd(directory), text, O_WRONLY | O_CREAT, 0666)));
  }
  CHECK_FAILS(rmdir("many"), ENOTEMPTY);
  int seen = 0;
  for (const struct dirent* entry; (entry = readdir(directory)); seen++) {
    CHECK(seen < 2 ? entry->d_type == DT_DIR : !unlinkat(dirfd(directory), entry->d_name, 0));
  }
  CHECK(seen == COUNT + 2 && !closedir(directory) && !rmdir("many"));
}

int main(void) {
  check_reach();
  check_contents();
  check_listing();
  return 0;
}
