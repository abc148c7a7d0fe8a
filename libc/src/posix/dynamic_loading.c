// There is no dynamic linker. SQLite does not link without these, so they exist and fail.
#include <dlfcn.h>
#include <errno.h>
#include <stdbool.h>
#include <stddef.h>

static bool has_error;

static void* refuse(void) {
  errno = ENOSYS;
  has_error = true;
  return NULL;
}

void* dlopen(const char* file, int mode) { return refuse(); }

void* dlsym(void* restrict library, const char* restrict name) { return refuse(); }

int dlclose(void* library) {
  refuse();
  return -1;
}

char* dlerror(void) {
  const bool had_error = has_error;
  has_error = false;
  return had_error ? "dynamic linking is not supported" : NULL;
}
