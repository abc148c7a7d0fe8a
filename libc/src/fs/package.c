// A packaged file reads from its package until it is first changed, and is then copied into memory.
#include "package.h"

#include <stdint.h>
#include <string.h>

#include "fs.h"
#include "host.h"

struct package_header {
  char magic[8];
  uint32_t version;
  uint32_t entry_count;
  uint64_t size;
};

// Followed by the path and then the file's bytes.
struct package_entry {
  uint64_t size;
  uint32_t mode;
  uint32_t path_length;
};

static ssize_t read_packaged(struct open_file* file, void* buffer, size_t size, off_t offset) {
  const struct node* node = file->node;
  if (!node->package.read) return __fs_file_ops.read(file, buffer, size, offset);
  size = __fs_available(node, size, offset);
  if (size) node->package.read(buffer, size, (double)(node->package.offset + offset));
  return (ssize_t)size;
}

static int copy_into_memory(struct node* node, off_t size) {
  struct open_file file = {.node = node};
  char chunk[FS_BLOCK_SIZE];
  for (off_t offset = 0; node->package.read && offset < size; offset += sizeof chunk) {
    const ssize_t count = read_packaged(&file, chunk, sizeof chunk, offset);
    TRY(__fs_file_ops.write(&file, chunk, count, offset));
  }
  node->package.read = NULL;
  return 0;
}

static ssize_t write_packaged(struct open_file* file, const void* buffer, size_t size,
                              off_t offset) {
  TRY(copy_into_memory(file->node, file->node->size));
  return __fs_file_ops.write(file, buffer, size, offset);
}

static int resize_packaged(struct node* node, off_t size) {
  TRY(copy_into_memory(node, size < node->size ? size : node->size));
  return __fs_file_ops.resize(node, size);
}

static int add(const char* path, const struct package_entry* entry, package_reader* read,
               off_t offset) {
  static const struct node_ops packaged_ops = {
      .read = read_packaged, .write = write_packaged, .resize = resize_packaged};
  struct place place;
  TRY(__fs_locate(AT_FDCWD, path, FOLLOW_ALWAYS, &place));
  if (place.host) return -EXDEV;
  if (place.node) return S_ISDIR(entry->mode) && S_ISDIR(place.node->mode) ? 0 : -EEXIST;
  TRY(__fs_create(&place, entry->mode));
  if (S_ISDIR(entry->mode)) return 0;
  place.node->ops = &packaged_ops;
  place.node->size = (off_t)entry->size;
  place.node->package.read = read;
  place.node->package.offset = offset;
  return 0;
}

void __fs_unpack(package_reader* read) {
  FS_LOCK_SCOPE;
  // The path is read into the message that reports a failure.
  static const char complaint[] = "cannot create the packaged file ";
  char message[sizeof complaint + PATH_MAX];
  char* path = (char*)memcpy(message, complaint, sizeof complaint) + sizeof complaint - 1;

  struct package_header header;
  read(&header, sizeof header, 0);
  uint64_t offset = sizeof header;
  for (uint32_t index = 0; index < header.entry_count; index++) {
    struct package_entry entry = {0};
    read(&entry, sizeof entry, (double)offset);
    offset += sizeof entry + entry.path_length;
    if (entry.path_length >= PATH_MAX || offset > header.size ||
        entry.size > header.size - offset || !(S_ISDIR(entry.mode) || S_ISREG(entry.mode))) {
      __abort_with("the package of files is damaged");
    }
    read(path, entry.path_length, (double)(offset - entry.path_length));
    path[entry.path_length] = '\0';
    if (add(path, &entry, read, (off_t)offset)) __abort_with(message);
    offset += entry.size;
  }
}
