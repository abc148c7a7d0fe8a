// The bytes of a regular file: a table of blocks, so that appending never copies the file and
// holes take no memory. Whatever no block holds reads as zeros.
#include <stdlib.h>
#include <string.h>

#include "fs.h"

enum { BLOCK_BYTES = 65536 };

static size_t block_count(const struct node* node) {
  return node->data.capacity / sizeof(struct buffer);
}

static struct buffer* block_at(const struct node* node, size_t index) {
  return (struct buffer*)node->data.data + index;
}

static size_t smaller(size_t a, size_t b) { return a < b ? a : b; }

static ssize_t read_file(struct open_file* file, void* buffer, size_t size, off_t offset) {
  const struct node* node = file->node;
  size = __fs_available(node, size, offset);
  for (size_t done = 0; done < size;) {
    const size_t index = (unsigned long long)(offset + done) / BLOCK_BYTES;
    const size_t start = (size_t)(offset + done) % BLOCK_BYTES;
    size_t count = smaller(size - done, BLOCK_BYTES - start);
    const struct buffer* block = block_at(node, index);
    if (index < block_count(node) && start < block->capacity) {
      count = smaller(count, block->capacity - start);
      memcpy((char*)buffer + done, (char*)block->data + start, count);
    } else {
      memset((char*)buffer + done, 0, count);
    }
    done += count;
  }
  return (ssize_t)size;
}

static ssize_t write_file(struct open_file* file, const void* buffer, size_t size, off_t offset) {
  struct node* node = file->node;
  if (offset > FS_MAX_FILE_SIZE - size) return -EFBIG;
  size_t done = 0;
  while (done < size) {
    const size_t index = (unsigned long long)(offset + done) / BLOCK_BYTES;
    const size_t start = (size_t)(offset + done) % BLOCK_BYTES;
    const size_t count = smaller(size - done, BLOCK_BYTES - start);
    if (__fs_grow(&node->data, (index + 1) * sizeof(struct buffer))) break;
    struct buffer* block = block_at(node, index);
    // Only the first block starts small.
    if (__fs_grow(block, index ? BLOCK_BYTES : start + count)) break;
    memcpy((char*)block->data + start, (const char*)buffer + done, count);
    done += count;
  }
  if (!done) return -ENOSPC;
  if (node->size < offset + done) node->size = offset + done;
  __fs_mark_modified(node);
  return (ssize_t)done;
}

static int resize_file(struct node* node, off_t size) {
  if (size > FS_MAX_FILE_SIZE) return -EFBIG;
  size_t kept = (size_t)size % BLOCK_BYTES;
  for (size_t index = (unsigned long long)size / BLOCK_BYTES;
       index < block_count(node) && (off_t)index * BLOCK_BYTES < node->size; index++, kept = 0) {
    struct buffer* block = block_at(node, index);
    if (!kept) {
      free(block->data);
      *block = (struct buffer){0};
    } else if (kept < block->capacity) {
      memset((char*)block->data + kept, 0, block->capacity - kept);
    }
  }
  node->size = size;
  __fs_mark_modified(node);
  return 0;
}

const struct node_ops __fs_file_ops = {
    .read = read_file, .write = write_file, .resize = resize_file};
