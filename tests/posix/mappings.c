#define _GNU_SOURCE
#include <fcntl.h>
#include <stdint.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

#include "check.h"

enum { READ_WRITE = PROT_READ | PROT_WRITE, ANONYMOUS = MAP_PRIVATE | MAP_ANONYMOUS };

static void check_anonymous(void) {
  const size_t page = sysconf(_SC_PAGESIZE);
  // Far more in all than there is memory, so each must be freed, also when unmapped in parts.
  for (int round = 0; round < 20000; round++) {
    char* bytes = mmap(NULL, 3 * page, READ_WRITE, ANONYMOUS, -1, 0);
    CHECK(bytes != MAP_FAILED && (uintptr_t)bytes % page == 0 && !bytes[page]);
    bytes[page] = 1;
    CHECK(!munmap(bytes, page) && !munmap(bytes + 2 * page, 1) && bytes[page] == 1);
    CHECK(!munmap(bytes + page, page));
  }
  char* reserved = mmap(NULL, 2 * page, PROT_NONE, ANONYMOUS, -1, 0);
  CHECK(!mprotect(reserved, 2 * page, READ_WRITE));
  reserved[0] = reserved[page] = 1;
  CHECK(mmap(reserved + page, page, READ_WRITE, ANONYMOUS | MAP_FIXED, -1, 0) == reserved + page);
  CHECK(reserved[0] == 1 && !reserved[page]);
  CHECK_FAILS((intptr_t)mmap((void*)page, page, READ_WRITE, ANONYMOUS | MAP_FIXED, -1, 0), ENOMEM);
  CHECK_FAILS((intptr_t)mmap(NULL, SIZE_MAX, READ_WRITE, ANONYMOUS, -1, 0), ENOMEM);
  CHECK_FAILS((intptr_t)mmap(NULL, 0, READ_WRITE, ANONYMOUS, -1, 0), EINVAL);
  CHECK_FAILS(munmap(reserved + 1, 1), EINVAL);
}

static void check_files(void) {
  const int fd = open("mapped", O_RDWR | O_CREAT, 0600);
  CHECK(write(fd, "0123456789", 10) == 10);
  char* copy = mmap(NULL, 10, READ_WRITE, MAP_PRIVATE, fd, 0);
  char* first = mmap(NULL, 10, READ_WRITE, MAP_SHARED, fd, 0);
  char* second = mmap(NULL, 10, READ_WRITE, MAP_SHARED, fd, 0);
  copy[0] = 'p';
  first[1] = 'a';
  second[2] = 'b';
  first[20] = 'x';  // past the end
  CHECK(pwrite(fd, "w", 1, 3) == 1 && first[3] == 'w');
  char text[32] = "";
  CHECK(pread(fd, text, sizeof text, 0) == 10);
  CHECK_TEXT(text, "0abw456789");
  CHECK_TEXT(second, "0abw456789");
  CHECK_TEXT(copy, "p123456789");

  CHECK(!ftruncate(fd, 8) && !second[8] && !close(fd));
  first[4] = 'c';
  CHECK(!munmap(first, 10) && second[4] == 'c');
  second[5] = 'd';
  CHECK(!msync(second, 10, MS_SYNC));
  const int reader = open("mapped", O_RDONLY);
  CHECK_TEXT((char*)mmap(NULL, 8, PROT_READ, MAP_SHARED, reader, 0), "0abwcd67");
  CHECK_FAILS((intptr_t)mmap(NULL, 8, READ_WRITE, MAP_SHARED, reader, 0), EACCES);
  CHECK_FAILS((intptr_t)mmap(NULL, 8, PROT_READ, MAP_SHARED, 99, 0), EBADF);
  second[6] = 'e';  // reaches the file at exit
}

int main(void) {
  check_anonymous();
  check_files();
  return 0;
}
