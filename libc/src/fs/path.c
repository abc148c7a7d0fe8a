// From a path to a place.
#include <string.h>
#include <unistd.h>

#include "fs.h"
#include "host_files.h"
#include "host_process.h"

void __fs_arrive(struct place* place, struct node* node) {
  place->node = node;
  place->host = node ? node->host : NULL;
  if (place->host) __fs_host->enter(place);
}

// Moves on by place->name. `follow_link` says how to follow it if it is a symbolic link.
// `is_unresolved` is set for the last name of a call that acts on the name, not on its node.
static int step(struct place* place, enum follow follow_link, bool is_unresolved) {
  if (place->host) return __fs_host->step(place, follow_link, is_unresolved);
  struct node* directory = place->node;
  if (!directory) return -ENOENT;
  if (!S_ISDIR(directory->mode)) return -ENOTDIR;
  TRY(__fs_permit(directory, X_OK));
  if (place->length > NAME_MAX) return -ENAMETOOLONG;

  const size_t dots = __fs_dots(place->name, place->length);
  place->parent = directory;
  place->entry = __fs_lookup(directory, place->name, place->length);
  struct node* node = place->entry ? place->entry->node : NULL;
  if (dots) node = dots == 1 ? directory : directory->directory.parent;

  if (node && S_ISLNK(node->mode) && follow_link) {
    if (++place->links_followed > FS_MAX_SYMLINKS) return -ELOOP;
    return __fs_walk(place, node->data.data, follow_link);
  }
  place->node = node;
  if (!is_unresolved) __fs_arrive(place, node);
  return 0;
}

int __fs_walk(struct place* place, const char* path, enum follow follow) {
  if (*path == '/') {
    __fs_arrive(place, __fs_root);
    place->entry = NULL;
    place->length = 0;
    place->has_slash = false;
  }
  while (*path == '/') path++;
  while (*path) {
    place->name = path;
    while (*path && *path != '/') path++;
    place->length = path - place->name;
    const bool has_slash = *path;
    while (*path == '/') path++;

    enum follow follow_link = FOLLOW_NEVER;
    if (*path || (has_slash && follow & FOLLOW_SLASHED)) follow_link = FOLLOW_ALWAYS;
    if (!has_slash && follow & FOLLOW_BARE) follow_link = follow;
    place->has_slash = false;
    TRY(step(place, follow_link, !*path && follow == FOLLOW_NEVER));
    place->has_slash |= has_slash;
  }
  return 0;
}

static int start_at(int dirfd, struct place* place) {
  TRY(__fs_start());
  struct node* node = __fs_cwd;
  if (dirfd != AT_FDCWD) {
    const struct open_file* file = __fs_file(dirfd);
    if (!file) return -EBADF;
    node = file->node;
  }
  memset(place, 0, offsetof(struct place, host_path));
  place->host_fd = -1;
  __fs_arrive(place, node);
  return 0;
}

int __fs_locate(int dirfd, const char* path, enum follow follow, struct place* place) {
  if (!path) return -EFAULT;
  if (!*path) return -ENOENT;
  if (strlen(path) >= PATH_MAX) return -ENAMETOOLONG;
  TRY(start_at(*path == '/' ? AT_FDCWD : dirfd, place));
  if (__host_process) return __host_process->locate(place, path);
  TRY(__fs_walk(place, path, follow));
  return place->host ? __fs_host->finish(place) : 0;
}

int __fs_find(int dirfd, const char* path, int flags, struct place* place) {
  if (flags & AT_EMPTY_PATH && path && !*path) {
    if (dirfd == AT_FDCWD) return __fs_find(dirfd, ".", 0, place);
    TRY(start_at(dirfd, place));
    if (place->host) place->host_fd = place->host->fd;
    return 0;
  }
  TRY(__fs_locate(dirfd, path, flags & AT_SYMLINK_NOFOLLOW ? FOLLOW_SLASHED : FOLLOW_ALWAYS,
                  place));
  if (place->host) return 0;
  if (!place->node) return -ENOENT;
  return place->has_slash && !S_ISDIR(place->node->mode) ? -ENOTDIR : 0;
}

int __fs_permit_naming(const struct node* directory) {
  return directory->links ? __fs_permit(directory, W_OK) : -ENOENT;
}

int __fs_create(struct place* place, mode_t mode) {
  TRY(__fs_permit_naming(place->parent));
  place->node = __fs_new_node(mode);
  if (!place->node) return -ENOSPC;
  const int result = __fs_add_entry(place->parent, place->name, place->length, place->node);
  if (result) __fs_collect(place->node);
  return result;
}
