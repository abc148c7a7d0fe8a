// The life of a node.
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#include "fs.h"
#include "host.h"

void (*__fs_change_hook)(void);
int __fs_privileges;

int __fs_grow(struct buffer* buffer, size_t size) {
  if (size <= buffer->capacity) return 0;
  if (size > SIZE_MAX / 2) return -ENOSPC;
  size_t capacity = 32;
  while (capacity < size) capacity *= 2;
  char* data = malloc(capacity);
  if (!data) return -ENOSPC;
  memcpy(data, buffer->data, buffer->capacity);
  memset(data + buffer->capacity, 0, capacity - buffer->capacity);
  free(buffer->data);
  *buffer = (struct buffer){data, capacity};
  return 0;
}

struct timespec __fs_now(void) {
  const int64_t milliseconds = (int64_t)__host_date_now();
  return (struct timespec){.tv_sec = milliseconds / 1000,
                           .tv_nsec = (long)(milliseconds % 1000) * 1000000};
}

void __fs_mark_changed(struct node* node) {
  static unsigned last_revision;
  node->revision = ++last_revision;
  node->changed = __fs_now();
  if (__fs_change_hook) __fs_change_hook();
}

void __fs_mark_modified(struct node* node) {
  __fs_mark_changed(node);
  node->modified = node->changed;
}

struct node* __fs_new_node(mode_t mode) {
  static unsigned last_number;
  struct node* node = malloc(sizeof *node);
  if (!node) return NULL;
  *node = (struct node){.ops = &__fs_file_ops, .mode = mode, .number = ++last_number};
  __fs_mark_modified(node);
  node->accessed = node->modified;
  return node;
}

void __fs_collect(struct node* node) {
  while (node && !node->links && !node->holders) {
    // A removed directory holds its parent, so that ".." still leads there. A host's file holds
    // its mount in the same way.
    struct node* parent = S_ISDIR(node->mode) || node->host ? node->directory.parent : NULL;
    if (parent) parent->holders--;
    if (S_ISREG(node->mode)) __fs_file_ops.resize(node, 0);
    free(node->data.data);
    free(node->host);
    free(node);
    node = parent;
  }
}

void __fs_release(struct node* node) {
  node->holders--;
  __fs_collect(node);
}
