// Names. One hash table, keyed by directory and name, serves every lookup; each directory also
// lists its entries in order of creation, which is what readdir follows.
#include <stdlib.h>
#include <string.h>

#include "fs.h"

static struct buffer table;
static size_t entry_count;

static unsigned hash_of(const struct node* directory, const char* name, size_t length) {
  unsigned hash = directory->number * 0x9e3779b1U;
  while (length--) hash = (hash ^ (unsigned char)*name++) * 16777619U;  // FNV-1a
  return hash ^ hash >> 16;
}

static size_t bucket_count(void) { return table.capacity / sizeof(struct entry*); }

static struct entry** bucket_of(unsigned hash) {
  return (struct entry**)table.data + (hash & (bucket_count() - 1));
}

static void push_in_bucket(struct entry* entry) {
  struct entry** bucket = bucket_of(entry->hash);
  entry->next_in_bucket = *bucket;
  *bucket = entry;
}

static int make_room(void) {
  const size_t old_count = bucket_count();
  if (entry_count < old_count) return 0;
  TRY(__fs_grow(&table, table.capacity + 1));
  for (size_t index = 0; index < old_count; index++) {
    struct entry* entry = *bucket_of(index);
    *bucket_of(index) = NULL;
    while (entry) {
      struct entry* next = entry->next_in_bucket;
      push_in_bucket(entry);
      entry = next;
    }
  }
  return 0;
}

struct entry* __fs_lookup(const struct node* directory, const char* name, size_t length) {
  for (struct entry* entry = *bucket_of(hash_of(directory, name, length)); entry;
       entry = entry->next_in_bucket) {
    if (entry->parent != directory || entry->length != length) continue;
    // Spelt out, as memcmp is large when built for speed.
    size_t same = 0;
    while (same < length && entry->name[same] == name[same]) same++;
    if (same == length) return entry;
  }
  return NULL;
}

int __fs_add_entry(struct node* directory, const char* name, size_t length, struct node* node) {
  TRY(make_room());
  struct entry* entry = malloc(sizeof *entry + length);
  if (!entry) return -ENOSPC;
  *entry = (struct entry){.previous = directory->directory.last,
                          .parent = directory,
                          .node = node,
                          .hash = hash_of(directory, name, length),
                          .serial = FS_SERIAL_OF_DOT_DOT + ++directory->directory.last_serial,
                          .length = length};
  memcpy(entry->name, name, length);
  push_in_bucket(entry);
  entry_count++;
  *(entry->previous ? &entry->previous->next : &directory->directory.first) = entry;
  directory->directory.last = entry;

  node->links++;
  if (S_ISDIR(node->mode)) {
    node->directory.parent = directory;
    node->directory.self = entry;
  }
  __fs_mark_modified(directory);
  return 0;
}

static void move_readers_past(const struct entry* entry) {
  for (int fd = 0; fd < __fs_descriptor_count(); fd++) {
    struct open_file* file = __fs_descriptor(fd)->file;
    if (file && file->cursor == entry) file->cursor = entry->next;
  }
}

void __fs_remove_entry(struct entry* entry) {
  struct node* directory = entry->parent;
  struct node* node = entry->node;
  struct entry** link = bucket_of(entry->hash);
  while (*link != entry) link = &(*link)->next_in_bucket;
  *link = entry->next_in_bucket;
  entry_count--;
  *(entry->previous ? &entry->previous->next : &directory->directory.first) = entry->next;
  *(entry->next ? &entry->next->previous : &directory->directory.last) = entry->previous;
  if (directory->holders) move_readers_past(entry);

  if (!--node->links && S_ISDIR(node->mode)) {
    node->directory.self = NULL;
    directory->holders++;
  }
  free(entry);
  __fs_mark_modified(directory);
  __fs_mark_changed(node);
  __fs_collect(node);
}
