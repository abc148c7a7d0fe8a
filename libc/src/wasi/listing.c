// Listing a directory. Hosts differ in whether they give "." and "..", and not all can resume a
// listing, so it is read whole.
#include <stdlib.h>
#include <string.h>

#include "../fs/host_imports.h"
#include "wasi.h"

enum { FIRST_SIZE = 4096, DOT_ENTRIES = 2 };

struct listing {
  struct buffer records;
  size_t size;
  // The last entry that was asked for.
  int index;
  size_t offset;
};

// By descriptor.
static struct buffer listings;

static struct listing* listing_of(int fd) { return (struct listing*)listings.data + fd; }

static int load(int fd, struct listing* listing) {
  size_t capacity = FIRST_SIZE;
  do {
    TRY(__fs_grow(&listing->records, capacity));
    capacity = listing->records.capacity;
    TRY(__wasi_result(
        __kiln_wasi_fd_readdir(fd, listing->records.data, capacity, 0, &listing->size)));
    // Some hosts stop short of a full buffer when the next record would not fit.
  } while (listing->size + sizeof(struct wasi_dirent) + NAME_MAX >= capacity++);
  return 0;
}

int __host_file_list(int fd, const char* path, int index, char* name, size_t size) {
  TRY(__fs_grow(&listings, (fd + 1) * sizeof(struct listing)));
  struct listing* listing = listing_of(fd);
  if (!index || !listing->records.data) TRY(load(fd, listing));
  if (index < listing->index || listing->index <= DOT_ENTRIES) {
    listing->index = DOT_ENTRIES;
    listing->offset = 0;
  }
  if (index < DOT_ENTRIES) {
    memset(name, '.', index + 1);
    return index + 1;
  }
  while (listing->offset < listing->size) {
    struct wasi_dirent record;
    const char* start = (const char*)listing->records.data + listing->offset;
    memcpy(&record, start, sizeof record);
    const bool counts = !__fs_dots(start + sizeof record, record.name_length);
    if (counts && listing->index == index) {
      if (size > record.name_length) size = record.name_length;
      memcpy(name, start + sizeof record, size);
      return (int)size;
    }
    listing->index += counts;
    listing->offset += sizeof record + record.name_length;
  }
  return 0;
}

int __host_file_close(int fd) {
  if (fd < listings.capacity / sizeof(struct listing)) {
    free(listing_of(fd)->records.data);
    *listing_of(fd) = (struct listing){0};
  }
  return __wasi_result(__kiln_wasi_fd_close(fd));
}
