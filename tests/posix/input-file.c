// Standard input is a file that holds "0123456789", of which the shell has read two bytes.
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

#include "check.h"

static void check_seeking(void) {
  CHECK(ftell(stdin) == 2 && getchar() == '2' && ftell(stdin) == 3);
  CHECK(!fseek(stdin, -1, SEEK_END) && getchar() == '9' && getchar() == EOF);
  CHECK(!fseek(stdin, 0, SEEK_SET) && getchar() == '0' && lseek(0, 0, SEEK_CUR) == 10);
  CHECK_FAILS(lseek(0, -11, SEEK_CUR), EINVAL);
  CHECK_FAILS(lseek(0, 0, 99), EINVAL);
  CHECK(!fseek(stdin, 2, SEEK_SET));
}

int main(void) {
  check_seeking();
  // From here on the file system serves the descriptor.
  struct stat status;
  CHECK(!fstat(0, &status) && S_ISREG(status.st_mode) && status.st_size == 10);
  char bytes[4] = "";
  CHECK(pread(0, bytes, 3, 6) == 3);
  CHECK_TEXT(bytes, "678");
  const char* mapped = mmap(NULL, 10, PROT_READ, MAP_SHARED, 0, 0);
  CHECK(mapped != MAP_FAILED);
  CHECK_TEXT(mapped, "0123456789");
  check_seeking();
  FILE* again = fopen("/dev/stdin", "r");
  CHECK(!fseek(again, 5, SEEK_SET) && getc(again) == '5' && !fclose(again));
  return 0;
}
