// The program's surroundings, and its ways out.
#include <limits.h>
#include <stdint.h>

#include "host.h"
#include "wasi.h"

// A host that has no such list counts as having an empty one.
static char** make_room(size_t count, size_t size) {
  char** pointers = __kiln_reserve((count + 1) * sizeof *pointers + size);
  if (!pointers) __abort_with("no memory for the arguments and the environment");
  pointers[count] = NULL;
  return pointers;
}

char** __wasi_arguments(int* count) {
  size_t found = 0;
  size_t size = 0;
  __kiln_wasi_args_sizes_get(&found, &size);
  char** pointers = make_room(found, size);
  if (found) __kiln_wasi_args_get(pointers, (char*)(pointers + found + 1));
  *count = (int)found;
  return pointers;
}

char** __host_environ(void) {
  size_t found = 0;
  size_t size = 0;
  __kiln_wasi_environ_sizes_get(&found, &size);
  char** pointers = make_room(found, size);
  if (found) __kiln_wasi_environ_get(pointers, (char*)(pointers + found + 1));
  return pointers;
}

char* __host_program_name(void) {
  int count;
  char** arguments = __wasi_arguments(&count);
  return count ? arguments[0] : "";
}

void __host_exit(int status) { __kiln_wasi_proc_exit(status); }

void __host_random(void* bytes, size_t size) {
  if (__kiln_wasi_random_get(bytes, size)) __abort_with("the host gives no random bytes");
}

// There are no views of memory to renew.
void __host_memory_grew(void) {}

// A module cannot ask for its own limit, so this is all that it could address.
size_t __host_memory_limit(void) { return SIZE_MAX / PAGESIZE + 1; }

// Only exports for the glue call these two, and a standalone module does not keep them.
void __host_rethrow(void) { __builtin_trap(); }
void __host_describe_exception(const char* type, size_t type_size, const char* what,
                               size_t what_size) {
  __builtin_trap();
}
