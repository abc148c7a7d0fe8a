// Keeps shared mappings and their file in step, by standing in for the node's operations.
// A mapping always equals its file, but for what the program has stored in it since the last flush.
#include <string.h>

#include "mapping.h"

struct overlap {
  size_t start;  // in the mapping
  size_t size;
};

static struct overlap overlap_of(const struct mapping* mapping, off_t offset, off_t size) {
  const off_t mapping_end = mapping->offset + mapping->size;
  const off_t start = offset > mapping->offset ? offset : mapping->offset;
  const off_t end = size < mapping_end - offset ? offset + size : mapping_end;
  return start < end ? (struct overlap){start - mapping->offset, end - start} : (struct overlap){0};
}

// Passes the bytes in which `now` differs from `before` on to the other mappings.
static void spread(const struct mapping* source, off_t offset, const char* before, const char* now,
                   size_t size) {
  for (struct mapping* other = source->file->node->mappings; other; other = other->next) {
    if (other == source) continue;
    const struct overlap overlap = overlap_of(other, offset, size);
    const size_t skipped = other->offset + overlap.start - offset;
    for (size_t i = 0; i < overlap.size; i++) {
      if (before[skipped + i] != now[skipped + i])
        other->start[overlap.start + i] = now[skipped + i];
    }
  }
}

int __flush_mapping(const struct mapping* mapping, size_t start, size_t size) {
  char before[FS_BLOCK_SIZE];
  for (const size_t end = start + size; mapping->is_writable && start < end;) {
    const off_t offset = mapping->offset + start;
    const char* now = mapping->start + start;
    const size_t wanted = end - start < sizeof before ? end - start : sizeof before;
    const ssize_t count = mapping->plain_ops->read(mapping->file, before, wanted, offset);
    if (count <= 0) return count;  // a mapping does not extend its file
    if (memcmp(before, now, count) != 0) {
      TRY(mapping->plain_ops->write(mapping->file, now, count, offset));
      spread(mapping, offset, before, now, count);
    }
    start += count;
  }
  return 0;
}

static ssize_t read_mapped(struct open_file* file, void* buffer, size_t size, off_t offset) {
  for (const struct mapping* mapping = file->node->mappings; mapping; mapping = mapping->next) {
    const struct overlap overlap = overlap_of(mapping, offset, size);
    TRY(__flush_mapping(mapping, overlap.start, overlap.size));
  }
  return file->node->mappings->plain_ops->read(file, buffer, size, offset);
}

static ssize_t write_mapped(struct open_file* file, const void* buffer, size_t size, off_t offset) {
  const ssize_t done = file->node->mappings->plain_ops->write(file, buffer, size, offset);
  TRY(done);
  for (const struct mapping* mapping = file->node->mappings; mapping; mapping = mapping->next) {
    const struct overlap overlap = overlap_of(mapping, offset, done);
    if (!overlap.size) continue;
    memmove(mapping->start + overlap.start,
            (const char*)buffer + (mapping->offset + overlap.start - offset), overlap.size);
  }
  return done;
}

static int refresh_mapped(struct node* node) {
  const struct node_ops* plain = node->mappings->plain_ops;
  return plain->refresh ? plain->refresh(node) : 0;
}

static int resize_mapped(struct node* node, off_t size) {
  TRY(refresh_mapped(node));
  const off_t removed = node->size - size;
  TRY(node->mappings->plain_ops->resize(node, size));
  for (const struct mapping* mapping = node->mappings; mapping; mapping = mapping->next) {
    const struct overlap overlap = overlap_of(mapping, size, removed);
    memset(mapping->start + overlap.start, 0, overlap.size);
  }
  return 0;
}

void __share_mapping(struct mapping* mapping, struct open_file* file, off_t offset) {
  static const struct node_ops mapped_ops = {.read = read_mapped,
                                             .write = write_mapped,
                                             .resize = resize_mapped,
                                             .refresh = refresh_mapped};
  struct node* node = file->node;
  file->references++;
  mapping->file = file;
  mapping->offset = offset;
  mapping->plain_ops = node->mappings ? node->mappings->plain_ops : node->ops;
  mapping->next = node->mappings;
  node->mappings = mapping;
  node->ops = &mapped_ops;
}

void __unshare_mapping(struct mapping* mapping) {
  struct node* node = mapping->file->node;
  struct mapping** link = &node->mappings;
  while (*link != mapping) link = &(*link)->next;
  *link = mapping->next;
  if (!node->mappings) node->ops = mapping->plain_ops;
  __fs_release_file(mapping->file);
}
