#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>

#include "mapping.h"
#include "syscall.h"

// The mapping that each page of memory belongs to, if any.
static struct buffer owners;

static size_t page_count(void) { return owners.capacity / sizeof(struct mapping*); }

static struct mapping* owner_of(size_t page) {
  return page < page_count() ? ((struct mapping**)owners.data)[page] : NULL;
}

static void set_owner(size_t page, struct mapping* mapping) {
  ((struct mapping**)owners.data)[page] = mapping;
}

struct pages {
  size_t first, end;
};

static size_t pages_for(size_t size) { return size / PAGESIZE + (size % PAGESIZE != 0); }

static int find_pages(const void* address, size_t size, struct pages* pages) {
  const size_t first = (uintptr_t)address / PAGESIZE;
  *pages = (struct pages){first, first + pages_for(size)};
  return (uintptr_t)address % PAGESIZE ? -EINVAL : 0;
}

static int flush_page(size_t page) {
  const struct mapping* mapping = owner_of(page);
  if (!mapping || !mapping->file) return 0;
  return __flush_mapping(mapping, page * PAGESIZE - (uintptr_t)mapping->start, PAGESIZE);
}

// What a program stores in a shared mapping reaches the file even if it never unmaps it.
__attribute__((destructor(10))) static void flush_all(void) {
  FS_LOCK_SCOPE;
  for (size_t page = 0; page < page_count(); page++) flush_page(page);
}

static void unmap_pages(struct pages pages) {
  for (size_t page = pages.first; page < pages.end; page++) {
    struct mapping* mapping = owner_of(page);
    if (!mapping) continue;
    flush_page(page);
    set_owner(page, NULL);
    if (--mapping->live_pages) continue;
    if (mapping->file) __unshare_mapping(mapping);
    free(mapping->start);
    free(mapping);
  }
}

static int allocate(size_t size, struct pages* pages) {
  const size_t count = pages_for(size);
  if (count > SIZE_MAX / PAGESIZE) return -ENOMEM;
  struct mapping* mapping = malloc(sizeof *mapping);
  char* start = aligned_alloc(PAGESIZE, count * PAGESIZE);
  find_pages(start, size, pages);
  if (!mapping || !start || __fs_grow(&owners, pages->end * sizeof(struct mapping*))) {
    free(mapping);
    free(start);
    return -ENOMEM;
  }
  *mapping = (struct mapping){.start = start, .size = count * PAGESIZE, .live_pages = count};
  for (size_t page = pages->first; page < pages->end; page++) set_owner(page, mapping);
  return 0;
}

// MAP_FIXED can only replace pages that an earlier mapping reserved: the rest may be malloc's.
static int reuse(void* address, size_t size, struct pages* pages) {
  TRY(find_pages(address, size, pages));
  for (size_t page = pages->first; page < pages->end; page++) {
    if (!owner_of(page) || owner_of(page)->file) return -ENOMEM;
  }
  return 0;
}

static int fill(char* start, size_t size, struct open_file* file, off_t offset) {
  while (file && size) {
    const ssize_t done = __fs_read_at(file, start, size < INT_MAX ? size : INT_MAX, offset);
    TRY(done);
    if (!done) break;
    offset += done;
    start += done;
    size -= done;
  }
  memset(start, 0, size);
  return 0;
}

static int find_file(int fd, bool will_write, struct open_file** file) {
  *file = __fs_started_file(fd);
  if (!*file) return -EBADF;
  const struct node* node = (*file)->node;
  if (!__fs_is_readable(*file) || (will_write && !__fs_is_writable(*file))) return -EACCES;
  if (node->ops == &__fs_device_ops && node->device == DEVICE_ZERO) *file = NULL;
  return !*file || S_ISREG(node->mode) || __fs_input_size(node) >= 0 ? 0 : -ENODEV;
}

static int map(void** address, size_t size, int protection, int flags, int fd, off_t offset) {
  FS_LOCK_SCOPE;
  const int type = flags & MAP_TYPE;
  if (!size || offset < 0 || offset % FS_BLOCK_SIZE) return -EINVAL;
  if (type != MAP_PRIVATE && type != MAP_SHARED && type != MAP_SHARED_VALIDATE) return -EINVAL;
  if (protection & PROT_EXEC) return -EPERM;
  struct open_file* file = NULL;
  if (!(flags & MAP_ANONYMOUS)) {
    TRY(find_file(fd, type != MAP_PRIVATE && protection & PROT_WRITE, &file));
  }
  const bool is_shared = file && type != MAP_PRIVATE && !__fs_is_host_input(file->node);
  if (flags & MAP_FIXED_NOREPLACE || (flags & MAP_FIXED && is_shared)) return -ENOMEM;

  struct pages pages;
  TRY(flags & MAP_FIXED ? reuse(*address, size, &pages) : allocate(size, &pages));
  struct mapping* mapping = owner_of(pages.first);
  if (!(flags & MAP_FIXED)) *address = mapping->start;
  const int result = fill(*address, (pages.end - pages.first) * PAGESIZE, file, offset);
  if (result) {
    unmap_pages(pages);
  } else if (is_shared) {
    __share_mapping(mapping, file, offset);
    mapping->is_writable = protection & PROT_WRITE;
  }
  return result;
}

void* __mmap(void* address, size_t size, int protection, int flags, int fd, off_t offset) {
  return __syscall_ret(map(&address, size, protection, flags, fd, offset)) ? MAP_FAILED : address;
}
weak_alias(__mmap, mmap);

int __munmap(void* address, size_t size) {
  FS_LOCK_SCOPE;
  struct pages pages;
  if (!size || find_pages(address, size, &pages)) return __syscall_ret(-EINVAL);
  unmap_pages(pages);
  return 0;
}
weak_alias(__munmap, munmap);

static int synchronise(void* address, size_t size) {
  FS_LOCK_SCOPE;
  struct pages pages;
  TRY(find_pages(address, size, &pages));
  for (size_t page = pages.first; page < pages.end; page++) {
    TRY(owner_of(page) ? flush_page(page) : -ENOMEM);
  }
  return 0;
}

int msync(void* address, size_t size, int flags) {
  return __syscall_ret(synchronise(address, size));
}

// wasm cannot take access to memory away, so only the granting has an effect.
static int protect(void* address, size_t size, int protection) {
  FS_LOCK_SCOPE;
  struct pages pages;
  TRY(find_pages(address, size, &pages));
  if (protection & PROT_EXEC) return -EACCES;
  for (size_t page = pages.first; protection & PROT_WRITE && page < pages.end; page++) {
    struct mapping* mapping = owner_of(page);
    if (!mapping || !mapping->file) continue;
    if (!__fs_is_writable(mapping->file)) return -EACCES;
    mapping->is_writable = true;
  }
  return 0;
}

int __mprotect(void* address, size_t size, int protection) {
  return __syscall_ret(protect(address, size, protection));
}
weak_alias(__mprotect, mprotect);
