// Fuzzes the reader of packaged files, with a file system that only checks what it is asked for.
#include "../../libc/src/fs/package.c"

#include <setjmp.h>
#include <stdlib.h>

static char* package;
static size_t package_size;
static struct node created;
static jmp_buf refused;

const struct node_ops __fs_file_ops;
volatile int __fs_lock[1];

_Noreturn void __abort_with(const char* message) { longjmp(refused, 1); }

// The last file's bytes have to lie within the package.
static void check_created(void) {
  if (created.package.read && created.size > (off_t)package_size - created.package.offset) abort();
  created = (struct node){0};
}

int __fs_locate(int folder, const char* path, enum follow follow, struct place* place) {
  check_created();
  *place = (struct place){0};
  return strlen(path) ? 0 : -ENOENT;
}

int __fs_create(struct place* place, mode_t mode) {
  place->node = &created;
  return 0;
}

// As the glue's reader does, this stops at the end of the package.
static void read_package(void* buffer, size_t size, double offset) {
  if (offset >= (double)package_size) return;
  const size_t left = package_size - (size_t)offset;
  memcpy(buffer, package + (size_t)offset, size < left ? size : left);
}

int LLVMFuzzerTestOneInput(const char* data, size_t size) {
  if (size < sizeof(struct package_header)) return -1;
  package = memcpy(malloc(size), data, size);
  package_size = size;
  // The glue has checked the size by now.
  ((struct package_header*)package)->size = size;
  if (!setjmp(refused)) __fs_unpack(read_package);
  check_created();
  free(package);
  return 0;
}
