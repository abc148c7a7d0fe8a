// What the tests of FS and IDBFS have C do.
#include <emscripten.h>
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <sys/mman.h>
#include <unistd.h>

// Returns 0 or errno.
EMSCRIPTEN_KEEPALIVE int copy(const char* from, const char* to) {
  FILE* input = fopen(from, "r");
  if (!input) return errno;
  FILE* output = fopen(to, "w");
  char bytes[100];
  size_t count;
  while (output && (count = fread(bytes, 1, sizeof bytes, input))) fwrite(bytes, 1, count, output);
  const int error = !output || ferror(input) || fclose(output) ? errno : 0;
  fclose(input);
  return error;
}

EMSCRIPTEN_KEEPALIVE void create_latin1_name(void) { close(creat("caf\xe9", 0600)); }

EMSCRIPTEN_KEEPALIVE char* map(const char* path) {
  return mmap(NULL, 1, PROT_READ | PROT_WRITE, MAP_SHARED, open(path, O_RDWR), 0);
}
