// What the file system asks of the host, for NODERAWFS and for mounted host directories.
#pragma once

#include <dirent.h>
#include <stdint.h>

#include "fs.h"

struct host_capacity {
  int64_t block_size, blocks, free_blocks, available_blocks, files, free_files;
};

// Where a call takes both, `fd` counts unless it is -1. Results are 0, a count, or -errno.
struct host_files {
  // These carry a place into a mount, on by one name, and to the end of its path.
  void (*enter)(struct place* place);
  int (*step)(struct place* place, enum follow follow_link, bool is_unresolved);
  int (*finish)(struct place* place);
  int (*open)(struct place* place, int flags, mode_t mode);
  int (*stat)(int fd, const char* path, bool follow, struct stat* status);
  // Fills in the entry at file->position; 0 at the end.
  int (*list)(const struct open_file* file, struct dirent* entry);
  int (*access)(const char* path, int wanted);
  int (*mkdir)(const char* path, mode_t mode);
  int (*symlink)(const char* target, const char* path);
  int (*readlink)(const char* path, char* buffer, size_t size);
  int (*link)(const char* old_path, const char* path, bool follow);
  int (*unlink)(const char* path, bool is_directory);
  int (*rename)(const char* old_path, const char* path);
  int (*chmod)(int fd, const char* path, mode_t mode);
  int (*chown)(int fd, const char* path, bool follow, int user, int group);
  int (*set_times)(int fd, const char* path, bool follow, double accessed, double modified);
  int (*sync)(int fd);
  int (*measure)(const char* path, struct host_capacity* capacity);
  // Makes a node for the directory at `place`, without opening it.
  int (*hold_directory)(struct place* place);
};

// Null until something is mounted or NODERAWFS starts.
extern const struct host_files* __fs_host;
extern const struct host_files __fs_node_files;

// Null if there is no memory.
struct host_link* __fs_new_host_link(struct node* mount, const char* path);

// The members `step` and `finish`.
int __fs_step_in_mount(struct place* place, enum follow follow_link, bool is_unresolved);
int __fs_finish_in_mount(struct place* place);

// Appends to place->host_path.
int __fs_append_host_path(struct place* place, const char* text, size_t length);

// Whether a link or a rename between the two would cross file systems.
static inline bool __fs_crosses_mounts(const struct place* a, const struct place* b) {
  if (a->host && b->host) return a->host->mount != b->host->mount;
  return a->host || b->host;
}
