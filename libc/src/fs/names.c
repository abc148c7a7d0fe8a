// The calls that add, remove and move names.
#include <string.h>
#include <unistd.h>

#include "fs.h"
#include "host_files.h"

// Locates a name that must not exist yet.
static int locate_new(int dirfd, const char* path, bool is_directory, struct place* place) {
  TRY(__fs_locate(dirfd, path, FOLLOW_NEVER, place));
  if (place->host) return 0;
  if (place->node) return -EEXIST;
  return place->has_slash && !is_directory ? -ENOENT : 0;
}

int __sys_mkdirat(int dirfd, const char* path, mode_t mode) {
  FS_LOCK_SCOPE;
  struct place place;
  TRY(locate_new(dirfd, path, true, &place));
  mode &= 01777 & ~__fs_umask;
  if (place.host) return __fs_host->mkdir(place.host_path, mode);
  return __fs_create(&place, S_IFDIR | mode);
}

int __sys_mknodat(int dirfd, const char* path, mode_t mode, dev_t device) {
  FS_LOCK_SCOPE;
  const mode_t type = mode & S_IFMT ? mode & S_IFMT : S_IFREG;
  struct place place;
  TRY(locate_new(dirfd, path, false, &place));
  if (place.host || (type != S_IFREG && type != S_IFIFO)) return -EPERM;
  TRY(__fs_create(&place, type | (mode & 07777 & ~__fs_umask)));
  if (type == S_IFIFO) place.node->ops = &__fs_pipe_ops;
  return 0;
}

int __sys_symlinkat(const char* target, int dirfd, const char* path) {
  FS_LOCK_SCOPE;
  const size_t length = strlen(target);
  if (!length) return -ENOENT;
  if (length >= PATH_MAX) return -ENAMETOOLONG;
  struct place place;
  TRY(locate_new(dirfd, path, false, &place));
  if (place.host) return __fs_host->symlink(target, place.host_path);

  TRY(__fs_create(&place, S_IFLNK | 0777));
  if (__fs_grow(&place.node->data, length + 1)) {
    __fs_remove_entry(place.parent->directory.last);
    return -ENOSPC;
  }
  memcpy(place.node->data.data, target, length);
  place.node->size = length;
  return 0;
}

ssize_t __sys_readlinkat(int dirfd, const char* path, char* buffer, size_t size) {
  FS_LOCK_SCOPE;
  struct place place;
  TRY(__fs_find(dirfd, path, AT_SYMLINK_NOFOLLOW, &place));
  if (place.host) return __fs_host->readlink(place.host_path, buffer, size);
  if (!S_ISLNK(place.node->mode)) return -EINVAL;
  size = __fs_available(place.node, size, 0);
  memcpy(buffer, place.node->data.data, size);
  return (ssize_t)size;
}

int __sys_linkat(int old_dirfd, const char* old_path, int dirfd, const char* path, int flags) {
  FS_LOCK_SCOPE;
  if (flags & ~AT_SYMLINK_FOLLOW) return -EINVAL;
  struct place from;
  struct place to;
  TRY(__fs_find(old_dirfd, old_path, flags ? 0 : AT_SYMLINK_NOFOLLOW, &from));
  struct stat status;
  if (from.host) TRY(__fs_host->stat(-1, from.host_path, flags, &status));
  TRY(locate_new(dirfd, path, false, &to));
  if (__fs_crosses_mounts(&from, &to)) return -EXDEV;
  if (to.host) return __fs_host->link(from.host_path, to.host_path, flags);

  TRY(__fs_permit_naming(to.parent));
  if (S_ISDIR(from.node->mode)) return -EPERM;
  TRY(__fs_add_entry(to.parent, to.name, to.length, from.node));
  __fs_mark_changed(from.node);
  return 0;
}

// Whether the name at `place` may go, to be replaced or not, given the kind that the caller
// expects.
static int permit_removal(const struct place* place, bool expects_directory) {
  TRY(__fs_permit_naming(place->parent));
  if (!S_ISDIR(place->node->mode)) return expects_directory ? -ENOTDIR : 0;
  return expects_directory ? 0 : -EISDIR;
}

static int require_empty(const struct node* node) {
  if (!S_ISDIR(node->mode)) return 0;
  if (node->directory.covered) return -EBUSY;
  return node->directory.first ? -ENOTEMPTY : 0;
}

int __sys_unlinkat(int dirfd, const char* path, int flags) {
  FS_LOCK_SCOPE;
  if (flags & ~AT_REMOVEDIR) return -EINVAL;
  const bool is_rmdir = flags;
  struct place place;
  TRY(__fs_locate(dirfd, path, FOLLOW_NEVER, &place));
  if (place.host) return __fs_host->unlink(place.host_path, is_rmdir);

  if (!place.node) return -ENOENT;
  if (!place.entry) {
    static const int errors_by_dots[] = {-EBUSY, -EINVAL, -ENOTEMPTY};
    return is_rmdir ? errors_by_dots[place.length] : -EISDIR;
  }
  if (place.has_slash && !is_rmdir) return S_ISDIR(place.node->mode) ? -EISDIR : -ENOTDIR;
  TRY(permit_removal(&place, is_rmdir));
  TRY(require_empty(place.node));
  __fs_remove_entry(place.entry);
  return 0;
}

static bool contains(const struct node* ancestor, const struct node* directory) {
  while (directory != ancestor && directory != __fs_root) directory = directory->directory.parent;
  return directory == ancestor;
}

// The checks come in Linux's order, so that a call with several faults gets the same errno.
static int rename_in_memory(const struct place* from, const struct place* to) {
  if ((from->node && !from->entry) || (to->node && !to->entry)) return -EBUSY;
  struct node* node = from->node;
  if (!node || !to->parent->links) return -ENOENT;
  const bool is_directory = S_ISDIR(node->mode);
  if (!is_directory && (from->has_slash || to->has_slash)) return -ENOTDIR;
  if (contains(node, to->parent)) return -EINVAL;
  if (to->node && contains(to->node, from->parent)) return -ENOTEMPTY;
  if (node == to->node) return 0;

  TRY(__fs_permit_naming(from->parent));
  TRY(to->node ? permit_removal(to, is_directory) : __fs_permit_naming(to->parent));
  if (is_directory && from->parent != to->parent) TRY(__fs_permit(node, W_OK));
  if (is_directory && node->directory.covered) return -EBUSY;
  if (to->node) TRY(require_empty(to->node));

  // The only step that can fail comes first.
  TRY(__fs_add_entry(to->parent, to->name, to->length, node));
  if (to->node) __fs_remove_entry(to->entry);
  __fs_remove_entry(from->entry);
  return 0;
}

int __sys_renameat(int old_dirfd, const char* old_path, int dirfd, const char* path) {
  FS_LOCK_SCOPE;
  struct place from;
  struct place to;
  TRY(__fs_locate(old_dirfd, old_path, FOLLOW_NEVER, &from));
  TRY(__fs_locate(dirfd, path, FOLLOW_NEVER, &to));
  if (__fs_crosses_mounts(&from, &to)) return -EXDEV;
  if (to.host) return __fs_host->rename(from.host_path, to.host_path);
  return rename_in_memory(&from, &to);
}
